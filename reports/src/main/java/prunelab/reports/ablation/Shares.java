package prunelab.reports.ablation;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import prunelab.reports.folder.Ablation;
import prunelab.reports.stats.Gain;
import prunelab.reports.stats.Speedup;
import prunelab.reports.stats.Spread;

/** Each player's Shapley share: its mean gain over all orders, or over the sampled ones. */
final class Shares {
  private final Ablation ablation;
  private final SubsetCosts costs;
  private final Orders orders;

  /** The instances of each hand of orders. */
  private final Map<Integer, List<SubsetCosts.Instance>> hands;

  private final Map<Integer, List<Orders.Step>> stepsByHand = new HashMap<>();

  Shares(Ablation ablation, SubsetCosts costs) {
    this.ablation = ablation;
    this.costs = costs;
    orders = new Orders(ablation.players());
    hands =
        costs.instances().stream()
            .collect(groupingBy(SubsetCosts.Instance::hand, TreeMap::new, Collectors.toList()));
    for (int hand : hands.keySet()) {
      List<List<Integer>> sampled = ablation.hand(hand);
      stepsByHand.put(
          hand,
          sampled.isEmpty()
              ? orders.allSteps()
              : sampled.stream()
                  .flatMap(order -> Orders.stepsOf(order, 1.0 / sampled.size()).stream())
                  .toList());
    }
  }

  Speedup of(int player) {
    Map<Integer, List<Orders.Step>> own = new HashMap<>();
    stepsByHand.forEach(
        (hand, steps) ->
            own.put(hand, steps.stream().filter(step -> step.player() == player).toList()));
    double[] byPair = ablation.orders().isEmpty() ? new double[0] : byPairOfOrders(own);
    Speedup share =
        costs.mean(
            instance -> gain(instance, requireNonNull(own.get(instance.hand()))),
            ofSampling(player, byPair));
    return byPair.length == 1
        ? share.withoutInterval("one pair of orders gives no interval")
        : share;
  }

  private static Gain gain(SubsetCosts.Instance instance, List<Orders.Step> steps) {
    Gain sum = Gain.NONE;
    for (Orders.Step step : steps) {
      sum = sum.plus(instance.gain(step.before(), step.after()), step.weight());
    }
    return sum;
  }

  /** An order and its mirror image are not independent, and so make one sample. */
  private double[] byPairOfOrders(Map<Integer, List<Orders.Step>> own) {
    DoubleStream.Builder samples = DoubleStream.builder();
    hands.forEach(
        (hand, instances) -> {
          List<Orders.Step> steps = requireNonNull(own.get(hand));
          for (int first = 0; first < steps.size(); first += 2) {
            samples.add(
                steps.subList(first, Math.min(steps.size(), first + 2)).stream()
                    .flatMapToDouble(
                        step ->
                            instances.stream()
                                .mapToDouble(
                                    instance -> instance.gain(step.before(), step.after()).log()))
                    .average()
                    .orElseThrow());
          }
        });
    return samples.build().toArray();
  }

  /** The error from the choice of orders, as far as that between instances does not hold it. */
  private Spread ofSampling(int player, double[] byPair) {
    if (byPair.length == 0) {
      return Spread.NONE;
    }
    double size = costs.instances().size();
    double evenHands =
        size * size / hands.values().stream().mapToDouble(dealt -> Math.pow(dealt.size(), 2)).sum();
    double shared = size == 1 ? 1 : (size - evenHands) / (size - 1);
    // A few orders can agree by chance. The next might lie as far off as coming first or last does.
    DoubleSummaryStatistics range =
        Stream.of(orders.alone(player), orders.inLadderOrder(player), orders.last(player))
            .mapToDouble(step -> costs.gain(step.before(), step.after()))
            .summaryStatistics();
    return Spread.ofMean(byPair)
        .times(Math.sqrt(shared * hands.size() / evenHands))
        .plus(Spread.ofUnseen((range.getMax() - range.getMin()) / byPair.length, byPair.length));
  }
}
