package prunelab.generators.models;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import prunelab.problems.edges.Network;

/** Stale entries of a queue count as nodes, and so does the backward search for the bound. */
final class EdgesModel extends Model<Network> {
  private record State(int node, int used) {}

  private record Entry(State state, long cost) {}

  private Network network;
  private int free;

  /** The distance to the target without free arcs, for the nodes that have one. */
  private final Map<Integer, Long> rest = new HashMap<>();

  @Override
  void search(Network network) {
    this.network = network;
    free = Math.min(network.free(), network.nodes() - 1);
    if (on("lower-bound")) {
      searchBackwards();
    }
    Queue<Entry> queue =
        new PriorityQueue<>(
            Comparator.comparingLong((Entry entry) -> entry.cost + bound(entry.state))
                .thenComparingInt(entry -> on("more-free-first") ? -entry.state.used : 0)
                .thenComparingInt(entry -> entry.state.node)
                .thenComparingInt(entry -> entry.state.used));
    Map<State, Long> costs = new HashMap<>();
    BiConsumer<State, Long> offer =
        (state, cost) -> {
          boolean hopeless = on("lower-bound") && !rest.containsKey(state.node);
          if (state.used <= free && !hopeless && cost < costs.getOrDefault(state, Long.MAX_VALUE)) {
            costs.put(state, cost);
            queue.add(new Entry(state, cost));
          }
        };
    Map<Integer, Entry> thriftiest = new HashMap<>();
    offer.accept(new State(0, 0), 0L);
    while (!queue.isEmpty()) {
      Entry entry = queue.remove();
      State state = entry.state;
      node();
      if (entry.cost > costs.get(state)) {
        continue;
      }
      if (cuts("stop-at-target", state.node == network.nodes() - 1)) {
        return;
      }
      Entry rival =
          thriftiest.merge(
              state.node, entry, (old, now) -> old.state.used < now.state.used ? old : now);
      if (cuts("dominance", rival.state.used < state.used && rival.cost <= entry.cost)) {
        continue;
      }
      for (int arc : arcsAt(network.from(), state.node)) {
        offer.accept(new State(network.to()[arc], state.used), entry.cost + network.weight()[arc]);
        offer.accept(new State(network.to()[arc], state.used + 1), entry.cost);
      }
    }
  }

  private long bound(State state) {
    long heaviest = Arrays.stream(network.weight()).max().orElse(0);
    return Math.max(0, rest.getOrDefault(state.node, 0L) - (free - state.used) * heaviest);
  }

  private void searchBackwards() {
    Queue<Entry> queue =
        new PriorityQueue<>(
            Comparator.comparingLong(Entry::cost).thenComparingInt(entry -> entry.state.node));
    rest.put(network.nodes() - 1, 0L);
    queue.add(new Entry(new State(network.nodes() - 1, 0), 0));
    while (!queue.isEmpty()) {
      Entry entry = queue.remove();
      node();
      for (int arc : arcsAt(network.to(), entry.state.node)) {
        long cost = entry.cost + network.weight()[arc];
        if (cost < rest.getOrDefault(network.from()[arc], Long.MAX_VALUE)) {
          rest.put(network.from()[arc], cost);
          queue.add(new Entry(new State(network.from()[arc], 0), cost));
        }
      }
    }
  }

  /** Last arc first, as in an adjacency list. Among parallel arcs, that decides what goes stale. */
  private static int[] arcsAt(int[] ends, int node) {
    return IntStream.iterate(ends.length - 1, arc -> arc >= 0, arc -> arc - 1)
        .filter(arc -> ends[arc] == node)
        .toArray();
  }
}
