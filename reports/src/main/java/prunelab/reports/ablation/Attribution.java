package prunelab.reports.ablation;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import prunelab.reports.folder.Ablation;
import prunelab.reports.model.SuiteResults;
import prunelab.reports.stats.Ratio;
import prunelab.reports.stats.Speedup;

/** What each technique is worth between two configs. The shares multiply to the total. */
record Attribution(Ablation ablation, SubsetCosts costs, Speedup total, List<Credit> credits) {
  /**
   * One technique's worth.
   *
   * @param share its Shapley share, with an interval over instances, sampled orders and workers
   * @param alone with only the techniques that it requires
   * @param last with all that do not require it
   */
  record Credit(
      String technique, Speedup share, Speedup alone, Speedup inLadderOrder, Speedup last) {}

  /** Empty until some instance has run under every subset, and finished under one. */
  static Optional<Attribution> of(Ablation ablation, SuiteResults suite, Ratio ratio) {
    return Optional.of(SubsetCosts.of(ablation, suite, ratio))
        .filter(costs -> costs.instances() > 0)
        .map(costs -> of(ablation, costs));
  }

  private static Attribution of(Ablation ablation, SubsetCosts costs) {
    Orders orders = new Orders(ablation.players());
    boolean sampled = !ablation.orders().isEmpty();
    List<Orders.Step> steps =
        sampled
            ? ablation.orders().stream()
                .flatMap(order -> Orders.stepsOf(order, 1.0 / ablation.orders().size()).stream())
                .toList()
            : orders.allSteps();
    List<Credit> credits =
        IntStream.range(0, ablation.players().size())
            .mapToObj(
                player ->
                    new Credit(
                        ablation.players().get(player).technique(),
                        Gains.share(
                            costs,
                            steps.stream().filter(step -> step.player() == player).toList(),
                            sampled),
                        Gains.of(costs, orders.alone(player)),
                        Gains.of(costs, orders.inLadderOrder(player)),
                        Gains.of(costs, orders.last(player))))
            .toList();
    return new Attribution(ablation, costs, Gains.between(costs, 0, orders.everyone()), credits);
  }

  Map<String, Attribution> byFamily() {
    Map<String, Attribution> parts = new LinkedHashMap<>();
    costs.families().forEach(family -> parts.put(family, of(ablation, costs.ofFamily(family))));
    return parts;
  }

  Orders orders() {
    return new Orders(ablation.players());
  }

  /** The name of what was measured. */
  String measure() {
    return costs.ratio().label();
  }

  /** Whether the budget had room for every pair of techniques. */
  boolean hasPairs() {
    return credits.size() > 1 && costs.subsets().containsAll(orders().subsetsForPairs());
  }

  /**
   * How many times more one technique is worth when the other is there, averaged over the subsets.
   * NaN if one requires the other.
   */
  double synergy(int one, int other) {
    Orders orders = orders();
    long a = 1L << one;
    long b = 1L << other;
    return Math.exp(
        costs.subsets().stream()
            .filter(
                base ->
                    one != other
                        && orders.mayJoin(base, one)
                        && orders.mayJoin(base, other)
                        && costs.subsets().containsAll(List.of(base | a, base | b, base | a | b)))
            .mapToDouble(base -> costs.gain(base | b, base | a | b) - costs.gain(base, base | a))
            .average()
            .orElse(Double.NaN));
  }
}
