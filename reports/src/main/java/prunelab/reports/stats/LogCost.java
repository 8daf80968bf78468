package prunelab.reports.stats;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import prunelab.reports.model.Ending;
import prunelab.reports.model.Outcome;
import prunelab.reports.model.Repeat;

/**
 * What a config cost on one instance, as a logarithm. This is where the rule for stopped runs
 * lives: such a run gives a lower bound, and beyond the least bound of an instance nothing can be
 * told apart. So two runs tie if both were stopped, or if the finished one cost more than the
 * other's bound, and faster nodes never look like more nodes.
 *
 * @param mean over the repeats
 * @param isBound whether the true cost may be higher
 * @param byRepeat how far each repeat lies from the mean; none for a bound
 */
public record LogCost(double mean, boolean finished, boolean isBound, double[] byRepeat) {
  private static final double[] NO_REPEATS = {};

  /** The costs of several configs on one instance, each of which has a value in the measure. */
  public static List<LogCost> clipped(List<Outcome> outcomes, Ratio ratio) {
    List<LogCost> costs = new ArrayList<>(outcomes.size());
    double leastBound = Double.POSITIVE_INFINITY;
    for (Outcome outcome : outcomes) {
      LogCost cost = of(outcome, ratio);
      costs.add(cost);
      leastBound = cost.finished ? leastBound : Math.min(leastBound, cost.mean);
    }
    double ceiling = leastBound;
    costs.replaceAll(
        cost -> cost.mean > ceiling ? new LogCost(ceiling, cost.finished, true, NO_REPEATS) : cost);
    return costs;
  }

  private static LogCost of(Outcome outcome, Ratio ratio) {
    double[] logs = new double[outcome.repeats().size()];
    int count = 0;
    double offsets = 0;
    for (Repeat run : outcome.repeats()) {
      OptionalDouble value = ratio.measure().of(run);
      if (value.isPresent()) {
        logs[count] = ratio.logCost(value.getAsDouble());
        // From the first repeat, so that equal counts give an exactly equal mean.
        offsets += logs[count++] - logs[0];
      }
    }
    double mean = logs[0] + offsets / count;
    if (outcome.ending() != Ending.SOLVED) {
      return new LogCost(mean, false, true, NO_REPEATS);
    }
    double[] byRepeat = new double[count];
    Arrays.setAll(byRepeat, repeat -> logs[repeat] - mean);
    return new LogCost(mean, true, false, byRepeat);
  }
}
