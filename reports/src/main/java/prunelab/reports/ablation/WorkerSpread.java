package prunelab.reports.ablation;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.statistics.descriptive.Variance;
import org.apache.commons.statistics.distribution.TDistribution;
import org.jspecify.annotations.Nullable;
import prunelab.reports.model.Ending;
import prunelab.reports.model.Outcome;
import prunelab.reports.model.Repeat;
import prunelab.reports.stats.Interval;
import prunelab.reports.stats.Ratio;
import prunelab.reports.stats.Speedup;

/** The error of a time that no number of instances removes: each worker has a speed of its own. */
final class WorkerSpread {
  private WorkerSpread() {}

  /** Widens the interval of a figure that is a sum of the subsets' log costs with these weights. */
  static Speedup widen(Speedup figure, SubsetCosts costs, Map<Long, Double> weights) {
    Interval interval = figure.interval();
    if (!costs.ratio().needsRepeats() || interval == null) {
      return figure;
    }
    double variance = 0;
    double squares = 0;
    for (Map.Entry<Long, Double> entry : new TreeMap<>(weights).entrySet()) {
      double[] offsets = offsetsByRepeat(costs, entry.getKey());
      if (offsets.length == 1) {
        return with(figure, null, "one repeat gives no interval in time");
      }
      if (offsets.length > 1) {
        double part =
            Math.pow(entry.getValue(), 2) * Variance.of(offsets).getAsDouble() / offsets.length;
        variance += part;
        squares += part * part / (offsets.length - 1);
      }
    }
    if (squares == 0) {
      return figure;
    }
    // Student's, with Welch's degrees of freedom.
    double workers =
        TDistribution.of(variance * variance / squares).inverseCumulativeProbability(0.975)
            * Math.sqrt(variance);
    double factor = figure.factor();
    return with(
        figure,
        new Interval(
            factor / Math.exp(Math.hypot(Math.log(factor / interval.low()), workers)),
            factor * Math.exp(Math.hypot(Math.log(interval.high() / factor), workers))),
        "");
  }

  /** How far each repeat's worker alone would move the subset's mean log cost. */
  private static double[] offsetsByRepeat(SubsetCosts costs, long subset) {
    Ratio ratio = costs.ratio();
    Map<Integer, Double> offsets = new TreeMap<>();
    for (Outcome outcome : costs.outcomes(subset)) {
      if (outcome.ending() == Ending.SOLVED) {
        for (Repeat run : outcome.repeats()) {
          double offset =
              ratio.logCost(Outcome.of(outcome.origin(), List.of(run))) - ratio.logCost(outcome);
          offsets.merge(run.number(), offset / costs.instances(), Double::sum);
        }
      }
    }
    return offsets.values().stream().mapToDouble(Double::doubleValue).toArray();
  }

  private static Speedup with(Speedup figure, @Nullable Interval interval, String whyNone) {
    return new Speedup(
        figure.factor(),
        interval,
        figure.bound(),
        figure.pairs(),
        figure.bothStopped(),
        figure.apart(),
        whyNone);
  }
}
