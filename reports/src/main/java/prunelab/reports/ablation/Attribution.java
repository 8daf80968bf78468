package prunelab.reports.ablation;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import prunelab.reports.folder.Ablation;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Ending;
import prunelab.reports.model.SuiteResults;
import prunelab.reports.stats.Ratio;
import prunelab.reports.stats.Speedup;
import prunelab.reports.stats.Spread;
import prunelab.reports.text.Plural;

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
        .filter(costs -> !costs.instances().isEmpty())
        .map(costs -> of(ablation, costs));
  }

  private static Attribution of(Ablation ablation, SubsetCosts costs) {
    Orders orders = new Orders(ablation.players());
    Shares shares = new Shares(ablation, costs);
    Function<Orders.Step, Speedup> gain = step -> costs.between(step.before(), step.after());
    List<Credit> credits =
        IntStream.range(0, ablation.players().size())
            .mapToObj(
                player ->
                    new Credit(
                        ablation.players().get(player).technique(),
                        shares.of(player),
                        gain.apply(orders.alone(player)),
                        gain.apply(orders.inLadderOrder(player)),
                        gain.apply(orders.last(player))))
            .toList();
    return new Attribution(
        ablation,
        costs,
        costs.mean(instance -> instance.gain(0, orders.everyone()), Spread.NONE),
        credits);
  }

  int instances() {
    return costs.instances().size();
  }

  /**
   * How many instances finish without a player and with it, among all others, as in {@code 48 →
   * 60}.
   */
  String solvedWithoutAndWith(int player) {
    Orders.Step last = orders().last(player);
    return finished(costs.results(last.before()))
        + " → "
        + finished(costs.results(last.after()))
        + "/"
        + costs.results(last.after()).outcomes().size();
  }

  /** An estimate stands in for a run's cost, but does not finish it. */
  private static long finished(ConfigResults config) {
    return config.outcomes().stream()
        .filter(
            outcome ->
                outcome.ending() == Ending.SOLVED && !outcome.any(run -> run.estimate() != null))
        .count();
  }

  /** The players, the one with the largest share first. */
  List<Integer> byWorth() {
    return IntStream.range(0, credits.size())
        .boxed()
        .sorted(Comparator.comparingDouble(player -> -credits.get(player).share.factor()))
        .toList();
  }

  /** All of its figures. */
  List<Speedup> speedups() {
    return credits.stream()
        .flatMap(credit -> Stream.of(credit.share, credit.alone, credit.inLadderOrder, credit.last))
        .toList();
  }

  Map<String, Attribution> byFamily() {
    Map<String, Attribution> parts = new LinkedHashMap<>();
    costs.families().forEach(family -> parts.put(family, of(ablation, costs.ofFamily(family))));
    return parts;
  }

  Orders orders() {
    return new Orders(ablation.players());
  }

  /** The name of what was measured, which says so if the hard instances are missing. */
  String measure() {
    return costs.ratio().measure().label()
        + (costs.partial()
            ? " (only the " + Plural.of(instances(), "instance") + " with counts)"
            : "");
  }

  /** Whether the budget had room for every pair of techniques. */
  boolean hasPairs() {
    return credits.size() > 1
        && costs.everywhere().keySet().containsAll(orders().subsetsForPairs());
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
        costs.everywhere().keySet().stream()
            .filter(
                base ->
                    one != other
                        && orders.mayJoin(base, one)
                        && orders.mayJoin(base, other)
                        && costs
                            .everywhere()
                            .keySet()
                            .containsAll(List.of(base | a, base | b, base | a | b)))
            .mapToDouble(base -> costs.gain(base | b, base | a | b) - costs.gain(base, base | a))
            .average()
            .orElse(Double.NaN));
  }
}
