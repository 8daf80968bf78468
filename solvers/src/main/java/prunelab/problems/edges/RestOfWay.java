package prunelab.problems.edges;

import java.util.Arrays;
import prunelab.search.Search;

/**
 * A lower bound on the way from a node to the target: its distance with no free arc, less the
 * heaviest weight for each free arc that is left. No arc lowers it by more than the arc costs, so
 * A* stays exact.
 */
final class RestOfWay {
  static final long NO_WAY = Long.MAX_VALUE / 2;

  private static final int NODE_BITS =
      Integer.SIZE - Integer.numberOfLeadingZeros(FreeEdges.MAX_NODES);

  private final long[] distance;
  private long heaviest;

  /** Runs Dijkstra backwards from the target. */
  RestOfWay(Network network, Search search) {
    for (long weight : network.weight()) {
      heaviest = Math.max(heaviest, weight);
    }
    int[] first = new int[network.nodes() + 1];
    long[] incoming = incoming(network, first);
    distance = new long[network.nodes()];
    Arrays.fill(distance, NO_WAY);
    distance[distance.length - 1] = 0;
    Heap queue = new Heap();
    queue.add(0, distance.length - 1);
    while (!queue.isEmpty()) {
      search.take(0);
      long cost = queue.firstKey();
      int node = (int) queue.firstValue();
      queue.removeFirst();
      for (int place = first[node]; cost == distance[node] && place < first[node + 1]; place++) {
        int next = (int) (incoming[place] & ((1 << NODE_BITS) - 1));
        long further = cost + (incoming[place] >>> NODE_BITS);
        if (further < distance[next]) {
          distance[next] = further;
          queue.add(further, next);
        }
      }
    }
  }

  /**
   * The arcs into each node side by side, from {@code first[node]} on, each as its weight and tail
   * in one word. This search reads all of them, and would otherwise mostly wait for memory.
   */
  private static long[] incoming(Network network, int[] first) {
    for (int node : network.to()) {
      first[node]++;
    }
    for (int node = 1; node < first.length; node++) {
      first[node] += first[node - 1];
    }
    long[] incoming = new long[network.arcs()];
    for (int arc = 0; arc < incoming.length; arc++) {
      incoming[--first[network.to()[arc]]] =
          network.weight()[arc] << NODE_BITS | network.from()[arc];
    }
    return incoming;
  }

  long atLeast(int node, int freeArcs) {
    return distance[node] == NO_WAY ? NO_WAY : Math.max(0, distance[node] - freeArcs * heaviest);
  }
}
