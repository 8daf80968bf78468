package prunelab.problems.edges;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import prunelab.search.IntList;
import prunelab.search.Search;

/**
 * The second try of {@code best}: Dijkstra from both ends. Where a few arcs lead almost anywhere,
 * as in a random or a dense graph, the two meet having seen little of it.
 *
 * <p>Each new path is joined to every path of the other end that reaches its node. Once the two
 * cheapest paths that wait cost as much together as the best joined one, none can beat that.
 */
final class BothEnds {
  /** It gives up after so many paths, and one more for each so many arcs. */
  private static final int LEAST_PATHS = 64;

  private static final int ARCS_FOR_A_PATH = 40;

  /** A path from one of the ends. Its step is its last arc, as a {@link Route} has it. */
  private static final class Way {
    final int node;
    final long cost;
    final int free;
    final int step;
    final @Nullable Way before;
    @Nullable Way nextAtNode;

    Way(int node, long cost, int free, int step, @Nullable Way before) {
      this.node = node;
      this.cost = cost;
      this.free = free;
      this.step = step;
      this.before = before;
    }
  }

  private static final class OneEnd {
    final Network network;
    final Outgoing out;
    final @Nullable Way[] latestAt;
    final List<Way> ways = new ArrayList<>();
    final Heap queue = new Heap();

    /** How many paths it would have after its next step. */
    long size;

    OneEnd(Network network, Outgoing out) {
      this.network = network;
      this.out = out;
      latestAt = new Way[network.nodes()];
    }
  }

  private final OneEnd start;
  private final OneEnd target;
  private Route best = Route.NONE;
  private long bound = Long.MAX_VALUE;

  private BothEnds(Network network, Outgoing out) {
    start = new OneEnd(network, out);
    Network reversed = network.reversed();
    target = new OneEnd(reversed, Outgoing.of(reversed));
  }

  /** Null if the ends are too far apart for this to pay. */
  static @Nullable Route shortest(Network network, Outgoing out, Search search) {
    return new BothEnds(network, out).meet(search);
  }

  private @Nullable Route meet(Search search) {
    Network network = start.network;
    reach(start, new Way(0, 0, 0, 0, null));
    reach(target, new Way(network.nodes() - 1, 0, 0, 0, null));
    weigh(start);
    weigh(target);
    while (!start.queue.isEmpty() && !target.queue.isEmpty()) {
      if (start.queue.firstKey() + target.queue.firstKey() >= bound) {
        break;
      }
      OneEnd smaller = start.size <= target.size ? start : target;
      if (2 * smaller.size > LEAST_PATHS + network.arcs() / ARCS_FOR_A_PATH) {
        return null;
      }
      search.enter();
      extend(smaller);
    }
    return best;
  }

  private void extend(OneEnd end) {
    Way way = end.ways.get((int) end.queue.firstValue());
    end.queue.removeFirst();
    Network network = end.network;
    for (int arc = end.out.first()[way.node]; arc != Outgoing.END; arc = end.out.next()[arc]) {
      int node = network.to()[arc];
      if (way.free < network.free()) {
        reach(end, new Way(node, way.cost, way.free + 1, 2 * arc + 1, way));
      }
      reach(end, new Way(node, way.cost + network.weight()[arc], way.free, 2 * arc, way));
    }
    weigh(end);
  }

  /**
   * The smaller end goes next, so a node with very many arcs waits while the other end may do
   * without.
   */
  private static void weigh(OneEnd end) {
    end.size = end.ways.size();
    if (!end.queue.isEmpty()) {
      int node = end.ways.get((int) end.queue.firstValue()).node;
      for (int arc = end.out.first()[node]; arc != Outgoing.END; arc = end.out.next()[arc]) {
        end.size++;
      }
    }
  }

  private void reach(OneEnd end, Way way) {
    for (Way old = end.latestAt[way.node]; old != null; old = old.nextAtNode) {
      if (old.cost <= way.cost && old.free <= way.free) {
        return;
      }
    }
    Way last = way;
    for (Way old = end.latestAt[way.node]; old != null; old = old.nextAtNode) {
      if (old.cost < way.cost || old.free < way.free) {
        last.nextAtNode = old;
        last = old;
      }
    }
    last.nextAtNode = null;
    end.latestAt[way.node] = way;
    end.queue.add(way.cost, (long) way.free << Integer.SIZE | end.ways.size());
    end.ways.add(way);
    for (Way rest = (end == start ? target : start).latestAt[way.node];
        rest != null;
        rest = rest.nextAtNode) {
      if (way.cost + rest.cost < bound && way.free + rest.free <= end.network.free()) {
        bound = way.cost + rest.cost;
        best = new Route(bound, end == start ? steps(way, rest) : steps(rest, way));
      }
    }
  }

  private static int[] steps(Way fromStart, Way fromTarget) {
    IntList firstHalf = new IntList();
    for (Way way = fromStart; way.before != null; way = way.before) {
      firstHalf.add(way.step);
    }
    IntList steps = new IntList();
    for (int step : firstHalf.reversed()) {
      steps.add(step);
    }
    for (Way way = fromTarget; way.before != null; way = way.before) {
      steps.add(way.step);
    }
    return steps.toArray();
  }
}
