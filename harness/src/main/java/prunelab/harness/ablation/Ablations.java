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
import prunelab.harness.backend.Backend;
import prunelab.harness.backend.Solver;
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

  /** More would hardly narrow an interval, and each is a hundred configs or so. */
  private static final int HANDS = 32;

  private Ablations() {}

  /** Samples so many orders, or with null only if there are more subsets than the budget has. */
  public static Ablation between(
      Solver start, Solver end, @Nullable Integer orderCount, Allowance budget, long seed) {
    Config from = start.config();
    Config to = end.config();
    List<Ablation.Player> players = players(end.backend(), from, to);
    Orders orders = new Orders(players);
    Collection<Long> subsets = orders.subsets(budget.subsets());
    List<List<Integer>> sample = List.of();
    if (orderCount != null || subsets.size() > budget.subsets()) {
      // Pairs grow with the square of the players, and must not crowd out the orders.
      Set<Long> pairs = orders.subsetsForPairs();
      Set<Long> extra = pairs.size() <= budget.subsets() / 4 ? pairs : Set.of();
      sample =
          orderCount == null
              ? affordable(orders, extra, budget, seed)
              : orders.sample(orderCount, seed);
      subsets = Stream.concat(orders.subsetsFor(sample).stream(), extra.stream()).toList();
    }
    return new Ablation(
        from.name(), to.name(), players, names(subsets, players, from.name(), to.name()), sample);
  }

  /**
   * The same with as many orders on each instance, but other ones, so that their luck averages out.
   * It takes many more configs, and no more runs.
   */
  public static Ablation dealt(Ablation shared, Stream<String> instances, long seed) {
    Orders orders = new Orders(shared.players());
    int each = shared.hand(0).size();
    List<List<Integer>> deck =
        IntStream.range(0, HANDS)
            .boxed()
            .flatMap(hand -> orders.sample(each, seed * HANDS + hand).stream())
            .toList();
    Set<Long> common = orders.subsetsFor(List.of());
    if (shared.commonSubsets().containsAll(orders.subsetsForPairs())) {
      common.addAll(orders.subsetsForPairs());
    }
    Ablation unnamed =
        new Ablation(
            shared.from(),
            shared.to(),
            shared.players(),
            Map.of(),
            deck,
            each,
            List.copyOf(common));
    List<Long> subsets =
        instances
            .map(unnamed::handOf)
            .distinct()
            .flatMap(hand -> unnamed.subsetsOf(hand).stream())
            .toList();
    return new Ablation(
        shared.from(),
        shared.to(),
        shared.players(),
        names(subsets, shared.players(), shared.from(), shared.to()),
        deck,
        each,
        unnamed.common());
  }

  private static Map<Long, String> names(
      Collection<Long> subsets, List<Ablation.Player> players, String from, String to) {
    Map<Long, String> configs = new TreeMap<>();
    for (long subset : subsets) {
      String mix =
          IntStream.range(0, players.size())
              .filter(player -> (subset & (1L << player)) != 0)
              .mapToObj(player -> "+" + players.get(player).spelling())
              .collect(joining());
      configs.put(subset, Long.bitCount(subset) == players.size() ? to : from + mix);
    }
    return configs;
  }

  /** As many pairs of orders as fit beside the extra subsets. */
  private static List<List<Integer>> affordable(
      Orders orders, Set<Long> extra, Allowance budget, long seed) {
    List<List<Integer>> sample = orders.sample(MOST_ORDERS, seed);
    Set<Long> subsets = new HashSet<>(extra);
    for (int count = FEWEST_ORDERS; count < MOST_ORDERS; count += 2) {
      subsets.addAll(orders.subsetsFor(sample.subList(0, count + 2)));
      if (subsets.size() > budget.subsets()) {
        return sample.subList(0, count);
      }
    }
    return sample;
  }

  private static List<Ablation.Player> players(Backend backend, Config from, Config to) {
    if (from.isTuned() || to.isTuned()) {
      throw new BadInputException("best is another algorithm, without switches; ablate up to all");
    }
    List<Switchboard.Switch> added =
        backend.switchboard().switches().stream()
            .filter(
                entry ->
                    from.has(entry.technique()) != to.has(entry.technique())
                        || !entry.valueIn(from).equals(entry.valueIn(to)))
            .toList();
    if (added.isEmpty()
        || added.stream()
            .anyMatch(entry -> entry.values().isEmpty() && from.has(entry.technique()))) {
      throw new BadInputException(
          "expected " + to.name() + " to have every rule of " + from.name() + ", and more");
    }

    List<Ablation.Player> players = new ArrayList<>();
    for (Switchboard.Switch entry : added) {
      long requires = 0;
      for (int earlier = 0; earlier < players.size(); earlier++) {
        requires |=
            entry.requires().contains(added.get(earlier).technique())
                ? 1L << earlier | players.get(earlier).requires()
                : 0;
      }
      Boolean cuts = backend.command(to) == null ? entry.cuts() : null;
      players.add(new Ablation.Player(entry.technique().id(), requires, cuts, entry.valueIn(to)));
    }
    return players;
  }
}
