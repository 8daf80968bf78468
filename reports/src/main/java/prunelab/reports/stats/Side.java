package prunelab.reports.stats;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import prunelab.reports.folder.Status;
import prunelab.reports.model.Ending;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Outcome;
import prunelab.reports.model.Repeat;

/** One config's sum in a {@link JudgeView}. */
final class Side {
  static final int FEWEST_FOR_A_TOTAL = 30;

  private final JudgeView view;
  private final double[] terms;
  private double sum;
  private int stopped;

  /** For each repeat, how far its times were from the mean, summed over the finished instances. */
  private final List<Double> offsets = new ArrayList<>();

  Side(List<Outcome> outcomes, JudgeView view, boolean baseline) {
    this.view = view;
    terms = new double[outcomes.size()];
    for (int i = 0; i < terms.length; i++) {
      Outcome outcome = outcomes.get(i);
      List<Repeat> runs = outcome.stop().map(List::of).orElse(outcome.repeats());
      double[] own = runs.stream().mapToDouble(run -> term(run, baseline)).toArray();
      terms[i] = Arrays.stream(own).average().orElseThrow();
      sum += terms[i];
      stopped += outcome.ending() == Ending.STOPPED ? 1 : 0;
      for (int repeat = 0; repeat < own.length && outcome.ending() == Ending.SOLVED; repeat++) {
        if (repeat == offsets.size()) {
          offsets.add(0.0);
        }
        offsets.set(repeat, offsets.get(repeat) + own[repeat] - terms[i]);
      }
    }
  }

  private double term(Repeat run, boolean baseline) {
    double charged =
        run.status().stopped() && run.timeLimitMs() > 0 ? run.timeLimitMs() : run.timeMs();
    return switch (view) {
      case TOTAL_TIME -> charged;
      case POINTS -> run.status() == Status.SOLVED ? 1 : 0;
      case READING -> charged + (baseline ? run.readMs() : 0);
    };
  }

  double logCost() {
    return logCost(sum);
  }

  private double logCost(double total) {
    // Half a point keeps a config that solved nothing finite.
    return view == JudgeView.POINTS
        ? -Math.log(Math.max(0.5, total))
        : Ratio.of(Measure.TIME).logCost(total);
  }

  int size() {
    return terms.length;
  }

  /** 0 if it finished nothing. */
  int repeats() {
    return offsets.size();
  }

  double term(int instance) {
    return terms[instance];
  }

  double sum() {
    return sum;
  }

  double mean() {
    return sum / terms.length;
  }

  /** An instance's part in the log cost, to first order: their mean has the log cost's error. */
  double influence(int instance) {
    double share = sum == 0 ? 0 : terms[instance] / mean();
    return view == JudgeView.POINTS ? -share : share;
  }

  /** The error of the log cost, from what each repeat alone would give. */
  Spread betweenRepeats() {
    return Spread.ofMean(IntStream.range(0, repeats()).mapToDouble(this::logCostOf).toArray())
        .ofRepeats();
  }

  /** The same for the ratio to another side, repeat by repeat. */
  Spread betweenRepeats(Side other) {
    int both = Math.min(repeats(), other.repeats());
    return both == 0
        ? betweenRepeats().plus(other.betweenRepeats())
        : Spread.ofMean(
                IntStream.range(0, both)
                    .mapToDouble(i -> logCostOf(i) - other.logCostOf(i))
                    .toArray())
            .ofRepeats();
  }

  private double logCostOf(int repeat) {
    return logCost(sum + offsets.get(repeat));
  }

  /** The error of a point that only this side might have won, which a sample can easily lack. */
  Spread oneMorePoint() {
    return Spread.ofUnseen(1 / Math.max(0.5, sum), terms.length);
  }

  /** The error of a total from one more average instance, for a sample that shows no spread. */
  Spread oneMoreInstance() {
    return Spread.ofUnseen(1.0 / terms.length, terms.length);
  }

  /**
   * Whether a total may well lack the rare hard instance that would dominate it. Where most runs
   * were stopped, no harder one can come.
   */
  boolean mayLackItsTail() {
    return size() > 1 && size() < FEWEST_FOR_A_TOTAL && 2 * stopped <= size();
  }
}
