package prunelab.reports.stats;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import prunelab.reports.model.Ending;
import prunelab.reports.model.Outcome;
import prunelab.reports.model.Repeat;

/** One config's half of a paired comparison. */
final class Side {
  static final int FEWEST_FOR_A_TOTAL = 30;

  private final Ratio ratio;
  private final double[] terms;
  private double sum;
  private int stopped;

  /** For each repeat, how far its workers were from the mean, summed over the instances. */
  private final Map<Integer, Double> offsets = new TreeMap<>();

  private boolean finishedUnrepeated;

  Side(List<Outcome> outcomes, Ratio ratio, boolean baseline) {
    this.ratio = ratio;
    terms = new double[outcomes.size()];
    for (int i = 0; i < terms.length; i++) {
      Outcome outcome = outcomes.get(i);
      List<Repeat> runs = outcome.decisiveRepeats();
      for (Repeat run : runs) {
        terms[i] += ratio.term(run, baseline) / runs.size();
      }
      sum += terms[i];
      stopped += outcome.ending() == Ending.STOPPED ? 1 : 0;
      if (ratio.isTimed() && outcome.ending() == Ending.SOLVED) {
        finishedUnrepeated = true;
        for (Repeat run : runs) {
          offsets.merge(run.number(), ratio.term(run, baseline) - terms[i], Double::sum);
        }
      }
    }
    finishedUnrepeated &= offsets.size() < 2;
  }

  double logCost() {
    return ratio.logCost(sum, terms.length);
  }

  int size() {
    return terms.length;
  }

  double term(int instance) {
    return terms[instance];
  }

  double mean() {
    return sum / terms.length;
  }

  /** An instance's part in the log cost, to first order: their mean has the log cost's error. */
  double influence(int instance) {
    if (ratio.isGeometric()) {
      return terms[instance];
    }
    double share = sum == 0 ? 0 : terms[instance] / mean();
    return ratio == Ratio.POINTS ? -share : share;
  }

  /** The error of the log cost, from what each repeat's workers alone would give. */
  Spread workers() {
    return Spread.ofMean(
            offsets.values().stream()
                .mapToDouble(offset -> ratio.logCost(sum + offset, terms.length))
                .toArray())
        .symmetric();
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

  boolean anyStopped() {
    return stopped > 0;
  }

  boolean repeated() {
    return offsets.size() > 1;
  }

  /** Whether the times come from a single worker, whose bias nothing reveals. */
  boolean hidesWorkerBias() {
    return finishedUnrepeated;
  }
}
