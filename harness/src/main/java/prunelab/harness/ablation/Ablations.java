package prunelab.harness.ablation;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prunelab.harness.target.Solver;
import prunelab.harness.target.Target;
import prunelab.input.BadInputException;
import prunelab.reports.ablation.Orders;
import prunelab.reports.folder.Ablation;
import prunelab.search.Config;
import prunelab.search.Switchboard;

/** Plans the subsets of techniques between two configs. */
public final class Ablations {
  /** Two antithetic pairs are the fewest that give an interval. */
  private static final int FEWEST_ORDERS = 4;

  private static final int MOST_ORDERS = 200;

  private Ablations() {}

  /** Samples so many orders, or with null only if there are more subsets than the budget has. */
  public static Ablation between(
      Solver start, Solver end, @Nullable Integer orderCount, Budget budget) {
    Config from = start.config();
    Config to = end.config();
    List<Ablation.Player> players = players(end.target(), from, to);
    Orders orders = new Orders(players);
    Collection<Long> subsets = orders.subsets(budget.subsets());
    List<List<Integer>> sample = List.of();
    if (orderCount != null || subsets.size() > budget.subsets()) {
      // Pairs grow with the square of the players, and must not crowd out the orders.
      Set<Long> pairs = orders.subsetsForPairs();
      Set<Long> extra = pairs.size() <= budget.subsets() / 4 ? pairs : Set.of();
      sample = orderCount == null ? affordable(orders, extra, budget) : orders.sample(orderCount);
      subsets = Stream.concat(orders.subsetsFor(sample).stream(), extra.stream()).toList();
    }
    Map<Long, String> configs = new TreeMap<>();
    for (long subset : subsets) {
      String mix =
          IntStream.range(0, players.size())
              .filter(player -> (subset & (1L << player)) != 0)
              .mapToObj(player -> "+" + players.get(player).technique())
              .collect(joining());
      configs.put(subset, Long.bitCount(subset) == players.size() ? to.name() : from.name() + mix);
    }
    return new Ablation(from.name(), to.name(), players, configs, sample);
  }

  /** As many pairs of orders as fit beside the extra subsets. */
  private static List<List<Integer>> affordable(Orders orders, Set<Long> extra, Budget budget) {
    List<List<Integer>> sample = orders.sample(MOST_ORDERS);
    Set<Long> subsets = new HashSet<>(extra);
    for (int count = FEWEST_ORDERS; count < MOST_ORDERS; count += 2) {
      subsets.addAll(orders.subsetsFor(sample.subList(0, count + 2)));
      if (subsets.size() > budget.subsets()) {
        return sample.subList(0, count);
      }
    }
    return sample;
  }

  private static List<Ablation.Player> players(Target target, Config from, Config to) {
    if (from.isTuned() || to.isTuned()) {
      throw new BadInputException("best is another algorithm, without switches; ablate up to all");
    }
    if ((from.switches() & ~to.switches()) != 0 || from.sameSearchAs(to)) {
      throw new BadInputException(
          "expected " + to.name() + " to have every technique of " + from.name() + ", and more");
    }
    List<Switchboard.Switch> added =
        target.switchboard().switchesOf(to).stream()
            .filter(entry -> !from.has(entry.technique()))
            .toList();
    List<Ablation.Player> players = new ArrayList<>();
    for (Switchboard.Switch entry : added) {
      long requires = 0;
      for (int earlier = 0; earlier < players.size(); earlier++) {
        requires |=
            entry.requires().contains(added.get(earlier).technique())
                ? 1L << earlier | players.get(earlier).requires()
                : 0;
      }
      Boolean cuts = target.command(to) == null ? entry.cuts() : null;
      players.add(new Ablation.Player(entry.technique().id(), requires, cuts));
    }
    return players;
  }
}
