package prunelab.problems.edges;

import static prunelab.problems.edges.EdgesTechnique.DOMINANCE;
import static prunelab.problems.edges.EdgesTechnique.LOWER_BOUND;
import static prunelab.problems.edges.EdgesTechnique.MORE_FREE_FIRST;
import static prunelab.problems.edges.EdgesTechnique.STOP_AT_TARGET;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import prunelab.search.IntList;
import prunelab.search.Search;

/**
 * The post's Dijkstra over states: a node, and the free arcs used on the way to it. Unlike the
 * post, it keeps distances in 64 bits, and accepts a path that uses fewer than k free arcs. Time is
 * O(km log km), and space is O(kn + km).
 */
final class EdgesSearch {
  private final Search search;
  private final Network network;
  private final Outgoing out;
  private final int layers;
  private final long[] distance;
  private final int[] lastStep;
  private final int[] fewestFreeSettled;
  private final @Nullable RestOfWay rest;
  private final Heap queue = new Heap();

  EdgesSearch(Network network, Outgoing out, Search search) {
    this.search = search;
    this.network = network;
    this.out = out;
    layers = network.layers();
    distance = new long[network.nodes() * layers];
    Arrays.fill(distance, Long.MAX_VALUE);
    lastStep = new int[distance.length];
    fewestFreeSettled = new int[search.uses(DOMINANCE) ? network.nodes() : 0];
    Arrays.fill(fewestFreeSettled, layers);
    // The bound is never too high, so the first route to the target is still the shortest, and
    // states that lead away from it wait.
    rest = search.uses(LOWER_BOUND) ? new RestOfWay(network, search) : null;
  }

  Route shortest() {
    Route best = Route.NONE;
    improve(0, 0, 0, 0);
    while (!queue.isEmpty()) {

      long priority = queue.firstKey();
      int state = (int) queue.firstValue();
      queue.removeFirst();
      int node = state / layers;
      int used = state - node * layers;
      search.label("", state);
      search.take(used);
      long cost = distance[state];
      if (priority > cost + atLeast(node, used)) {
        continue;
      }
      if (node == network.nodes() - 1 && best.cost() < 0) {
        search.found();
        best = route(state);
        if (search.uses(STOP_AT_TARGET)) {
          // States leave the queue in order of distance, so no later one is nearer.
          search.cut(STOP_AT_TARGET, 0);
          break;
        }
      }
      if (search.uses(DOMINANCE)) {
        int fewest = fewestFreeSettled[node];
        if (fewest < used && distance[node * layers + fewest] <= cost) {
          // An earlier state of this node was at least as near, and had more free arcs to spend.
          search.cut(DOMINANCE, 0);
          continue;
        }
        fewestFreeSettled[node] = Math.min(fewest, used);
      }
      for (int arc = out.first()[node]; arc != Outgoing.END; arc = out.next()[arc]) {
        improve(network.to()[arc], used, cost + network.weight()[arc], 2 * arc);
        if (used + 1 < layers) {
          improve(network.to()[arc], used + 1, cost, 2 * arc + 1);
        }
      }
    }
    return best;
  }

  private void improve(int node, int used, long cost, int step) {
    int state = node * layers + used;
    if (cost < distance[state] && atLeast(node, used) < RestOfWay.NO_WAY) {
      distance[state] = cost;
      lastStep[state] = step;
      // The post's tie-break: a state that has used more free arcs has probably come further.
      long rank = search.uses(MORE_FREE_FIRST) ? layers - used : 0;
      search.queue(state);
      queue.add(cost + atLeast(node, used), rank << Integer.SIZE | state);
    }
  }

  private long atLeast(int node, int used) {
    return search.uses(LOWER_BOUND) && rest != null ? rest.atLeast(node, layers - 1 - used) : 0;
  }

  private Route route(int end) {
    IntList steps = new IntList();
    for (int state = end; state != 0; ) {
      int step = lastStep[state];
      steps.add(step);
      state = network.from()[step / 2] * layers + state % layers - step % 2;
    }
    return new Route(distance[end], steps.reversed());
  }
}
