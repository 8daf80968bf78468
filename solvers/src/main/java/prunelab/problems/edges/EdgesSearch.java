package prunelab.problems.edges;

import static prunelab.problems.edges.EdgesTechnique.DOMINANCE;
import static prunelab.problems.edges.EdgesTechnique.MORE_FREE_FIRST;
import static prunelab.problems.edges.EdgesTechnique.STOP_AT_TARGET;

import java.util.Arrays;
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
  private final Heap queue = new Heap();

  EdgesSearch(Network network, Search search) {
    this.search = search;
    this.network = network;
    out = Outgoing.of(network);
    // A shortest path has fewer arcs than there are nodes.
    layers = Math.min(network.free(), network.nodes() - 1) + 1;
    distance = new long[network.nodes() * layers];
    Arrays.fill(distance, Long.MAX_VALUE);
    lastStep = new int[distance.length];
    fewestFreeSettled = new int[search.uses(DOMINANCE) ? network.nodes() : 0];
    Arrays.fill(fewestFreeSettled, layers);
  }

  Route shortest() {
    Route best = Route.NONE;
    improve(0, 0, 0, 0);
    while (!queue.isEmpty()) {
      search.enter();
      long cost = queue.firstKey();
      int state = (int) queue.firstValue();
      queue.removeFirst();
      if (cost > distance[state]) {
        continue;
      }
      int node = state / layers;
      int used = state - node * layers;
      if (node == network.nodes() - 1 && best.cost() < 0) {
        best = route(state);
        if (search.uses(STOP_AT_TARGET)) {
          // States leave the queue in order of distance, so no later one is nearer.
          search.cut(STOP_AT_TARGET);
          break;
        }
      }
      if (search.uses(DOMINANCE)) {
        if (fewestFreeSettled[node] < used) {
          // An earlier state of this node was at least as near, and had more free arcs to spend.
          search.cut(DOMINANCE);
          continue;
        }
        fewestFreeSettled[node] = used;
      }
      for (int place = out.first()[node]; place < out.first()[node + 1]; place++) {
        improve(out.to()[place], used, cost + out.weight()[place], 2 * place);
        if (used + 1 < layers) {
          improve(out.to()[place], used + 1, cost, 2 * place + 1);
        }
      }
    }
    return best;
  }

  private void improve(int node, int used, long cost, int step) {
    int state = node * layers + used;
    if (cost < distance[state]) {
      distance[state] = cost;
      lastStep[state] = step;
      // The post's tie-break: a state that has used more free arcs has probably come further.
      long rank = search.uses(MORE_FREE_FIRST) ? layers - used : 0;
      queue.add(cost, rank << Integer.SIZE | state);
    }
  }

  private Route route(int end) {
    IntList steps = new IntList();
    for (int state = end; state != 0; ) {
      int arc = out.arc()[lastStep[state] / 2];
      int free = lastStep[state] % 2;
      steps.add(2 * arc + free);
      state = network.from()[arc] * layers + state % layers - free;
    }
    return new Route(distance[end], steps.reversed());
  }
}
