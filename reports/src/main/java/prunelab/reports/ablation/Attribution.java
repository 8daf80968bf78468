package prunelab.reports.ablation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import prunelab.reports.folder.Ablation;
import prunelab.reports.model.SuiteResults;
import prunelab.reports.stats.Speedup;
import prunelab.reports.text.Plural;

/**
 * What each technique is worth between two configs, in nodes. The shares multiply to the total.
 *
 * @param limited the instances on which a limit stopped some subset
 * @param synergy for two techniques, how many times more one is worth when the other is there,
 *     averaged over the subsets; NaN if one requires the other
 */
public record Attribution(
    Ablation ablation,
    Speedup total,
    List<Credit> credits,
    double[][] synergy,
    int instances,
    long limited) {
  /**
   * One technique's worth.
   *
   * @param share its Shapley share, with an interval over the instances and any sampled orders
   * @param alone with only the techniques that it requires
   * @param last with all that do not require it
   */
  public record Credit(
      String technique, Speedup share, Speedup alone, Speedup inPostsOrder, Speedup last) {}

  /** Empty until some instance has run under every subset. */
  public static Optional<Attribution> of(Ablation ablation, SuiteResults suite) {
    SubsetCosts costs = new SubsetCosts(ablation, suite);
    if (costs.instances == 0) {
      return Optional.empty();
    }
    Orders orders = new Orders(ablation.players());
    List<List<Orders.Step>> sampled =
        ablation.orders().stream()
            .map(order -> Orders.stepsOf(order, 1.0 / ablation.orders().size()))
            .toList();
    List<Orders.Step> steps =
        sampled.isEmpty() ? orders.allSteps() : sampled.stream().flatMap(List::stream).toList();
    int players = ablation.players().size();
    List<Credit> credits =
        IntStream.range(0, players)
            .mapToObj(
                player ->
                    new Credit(
                        ablation.players().get(player).technique(),
                        share(
                            costs,
                            steps.stream().filter(step -> step.player() == player).toList(),
                            !sampled.isEmpty()),
                        worth(costs, orders.alone(player)),
                        worth(costs, orders.inPostsOrder(player)),
                        worth(costs, orders.last(player))))
            .toList();
    double[][] synergy = new double[players][players];
    for (int one = 0; one < players; one++) {
      for (int other = 0; other < players; other++) {
        synergy[one][other] =
            one == other
                ? Double.NaN
                : synergy(costs, orders, ablation.configs().keySet(), one, other);
      }
    }
    return Optional.of(
        new Attribution(
            ablation,
            change(costs, 0, orders.everyone()),
            credits,
            synergy,
            costs.instances,
            costs.limited));
  }

  private static Speedup worth(SubsetCosts costs, Orders.Step step) {
    return change(costs, step.before(), step.after());
  }

  private static Speedup change(SubsetCosts costs, long from, long to) {
    return Speedup.ofLogs(
        costs.gains(from, to),
        new double[0],
        Speedup.Bound.of(costs.wasStopped(from), costs.wasStopped(to)));
  }

  private static Speedup share(SubsetCosts costs, List<Orders.Step> steps, boolean sampled) {
    double[] byInstance = new double[costs.instances];
    for (Orders.Step step : steps) {
      double[] gains = costs.gains(step.before(), step.after());
      Arrays.setAll(byInstance, i -> byInstance[i] + step.weight() * gains[i]);
    }
    double[] byOrder =
        steps.stream()
            .filter(step -> sampled)
            .mapToDouble(step -> costs.gain(step.before(), step.after()))
            .toArray();
    return Speedup.ofLogs(
        byInstance,
        byOrder,
        Speedup.Bound.of(
            steps.stream().anyMatch(step -> costs.wasStopped(step.before())),
            steps.stream().anyMatch(step -> costs.wasStopped(step.after()))));
  }

  private static double synergy(
      SubsetCosts costs, Orders orders, Set<Long> subsets, int one, int other) {
    long a = 1L << one;
    long b = 1L << other;
    return Math.exp(
        subsets.stream()
            .sorted()
            .filter(
                base ->
                    orders.mayJoin(base, one)
                        && orders.mayJoin(base, other)
                        && costs.knows(base | a)
                        && costs.knows(base | b)
                        && costs.knows(base | a | b))
            .mapToDouble(base -> costs.gain(base | b, base | a | b) - costs.gain(base, base | a))
            .average()
            .orElse(Double.NaN));
  }

  /** The result, and what qualifies it, in plain sentences. */
  public List<String> sentences() {
    Credit top =
        Collections.max(credits, Comparator.comparingDouble(credit -> credit.share.factor()));
    List<String> sentences =
        new ArrayList<>(
            List.of(
                "From "
                    + ablation.from()
                    + " to "
                    + ablation.to()
                    + " the speed-up in nodes is "
                    + total.format()
                    + " on "
                    + Plural.of(instances, "instance")
                    + ", and the shares multiply to it.",
                "The largest share, " + top.share.format() + ", goes to " + top.technique + ".",
                coverage()));
    if (limited > 0) {
      sentences.add(
          "A limit stopped some subset on "
              + Plural.of(limited, "instance")
              + ", so figures with 'at least', 'at most' or 'roughly' rest on bounds.");
    }
    return sentences;
  }

  private String coverage() {
    return switch (ablation.orders().size()) {
      case 0 ->
          "All "
              + ablation.configs().size()
              + " valid subsets were run."
              + (instances < 2 ? " An interval needs two instances." : "");
      case 1 -> "The shares come from 1 sampled order, and an interval needs two.";
      default ->
          "The shares come from "
              + ablation.orders().size()
              + " sampled orders, which their intervals allow for.";
    };
  }
}
