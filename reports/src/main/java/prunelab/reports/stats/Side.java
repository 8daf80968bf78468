package prunelab.reports.stats;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import prunelab.reports.model.Ending;
import prunelab.reports.model.Outcome;
import prunelab.reports.model.Repeat;

/** One config's half of a paired comparison. */
final class Side {
  private final Ratio ratio;
  private final double[] terms;
  private double sum;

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
    double variance = 1 / Math.pow(Math.max(0.5, sum), 2);
    return new Spread(variance, 0, variance * variance / terms.length);
  }

  boolean repeated() {
    return offsets.size() > 1;
  }

  /** Whether the times come from a single worker, whose bias nothing reveals. */
  boolean hidesWorkerBias() {
    return finishedUnrepeated;
  }
}
