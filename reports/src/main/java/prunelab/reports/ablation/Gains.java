package prunelab.reports.ablation;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import prunelab.reports.stats.Speedup;

/** Turns steps between subsets into speed-ups with intervals. */
final class Gains {
  private Gains() {}

  static Speedup of(SubsetCosts costs, Orders.Step step) {
    return between(costs, step.before(), step.after());
  }

  static Speedup between(SubsetCosts costs, long from, long to) {
    Speedup.Bound bound = Speedup.Bound.of(costs.wasStopped(from), costs.wasStopped(to));
    return WorkerSpread.widen(
        Speedup.ofLogs(costs.gains(from, to), new double[0], bound),
        costs,
        from == to ? Map.of() : Map.of(from, 1.0, to, -1.0));
  }

  /** The weighted mean of a player's steps. Sampled ones come in the sequence of their orders. */
  static Speedup share(SubsetCosts costs, List<Orders.Step> steps, boolean sampled) {
    double[] byInstance = new double[costs.instances()];
    Map<Long, Double> weights = new TreeMap<>();
    for (Orders.Step step : steps) {
      double[] gains = costs.gains(step.before(), step.after());
      Arrays.setAll(byInstance, i -> byInstance[i] + step.weight() * gains[i]);
      weights.merge(step.before(), step.weight(), Double::sum);
      weights.merge(step.after(), -step.weight(), Double::sum);
    }
    Speedup.Bound bound =
        Speedup.Bound.of(
            steps.stream().anyMatch(step -> costs.wasStopped(step.before())),
            steps.stream().anyMatch(step -> costs.wasStopped(step.after())));
    double[] bySample = sampled ? byPairOfOrders(costs, steps) : new double[0];
    return WorkerSpread.widen(Speedup.ofLogs(byInstance, bySample, bound), costs, weights);
  }

  /** An order and its mirror image are not independent, and so make one sample. */
  private static double[] byPairOfOrders(SubsetCosts costs, List<Orders.Step> steps) {
    return IntStream.range(0, (steps.size() + 1) / 2)
        .mapToDouble(
            pair ->
                steps.stream()
                    .skip(2L * pair)
                    .limit(2)
                    .mapToDouble(step -> costs.gain(step.before(), step.after()))
                    .average()
                    .orElseThrow())
        .toArray();
  }
}
