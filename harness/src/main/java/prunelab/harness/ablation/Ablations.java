package prunelab.harness.ablation;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import prunelab.input.BadInputException;
import prunelab.reports.ablation.Orders;
import prunelab.reports.folder.Ablation;
import prunelab.search.Config;
import prunelab.search.Switchboard;

/** Plans the subsets of techniques between two configs. */
public final class Ablations {
  /** With more valid subsets than this, orders are sampled. */
  private static final int MOST_SUBSETS = 512;

  private static final int SAMPLED_ORDERS = 24;

  private Ablations() {}

  /** Samples so many orders, or with null only if there are too many subsets. */
  public static Ablation between(
      Switchboard switchboard, Config from, Config to, @Nullable Integer orderCount) {
    if (from.isTuned() || to.isTuned()) {
      throw new BadInputException("best is another algorithm, without switches; ablate up to all");
    }
    if ((from.switches() & ~to.switches()) != 0 || from.sameSearchAs(to)) {
      throw new BadInputException(
          "expected " + to.name() + " to have every technique of " + from.name() + ", and more");
    }
    List<Switchboard.Switch> added =
        switchboard.switchesOf(to).stream().filter(entry -> !from.has(entry.technique())).toList();
    List<Ablation.Player> players = new ArrayList<>();
    for (Switchboard.Switch entry : added) {
      long requires = 0;
      for (int earlier = 0; earlier < players.size(); earlier++) {
        requires |=
            entry.requires().contains(added.get(earlier).technique())
                ? 1L << earlier | players.get(earlier).requires()
                : 0;
      }
      players.add(new Ablation.Player(entry.technique().id(), requires));
    }
    Orders orders = new Orders(players);
    List<Long> subsets = orders.subsets(MOST_SUBSETS);
    List<List<Integer>> sample =
        orderCount == null && subsets.size() <= MOST_SUBSETS
            ? List.of()
            : orders.sample(Objects.requireNonNullElse(orderCount, SAMPLED_ORDERS));
    Map<Long, String> configs = new TreeMap<>();
    for (long subset : sample.isEmpty() ? subsets : orders.subsetsFor(sample)) {
      String mix =
          IntStream.range(0, players.size())
              .filter(player -> (subset & (1L << player)) != 0)
              .mapToObj(player -> "+" + players.get(player).technique())
              .collect(joining());
      configs.put(subset, Long.bitCount(subset) == players.size() ? to.name() : from.name() + mix);
    }
    return new Ablation(from.name(), to.name(), players, configs, sample);
  }
}
