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

  private final long[] distance;
  private long heaviest;

  /** Runs Dijkstra backwards from the target. */
  RestOfWay(Network network, Search search) {
    for (long weight : network.weight()) {
      heaviest = Math.max(heaviest, weight);
    }
    Outgoing back =
        Outgoing.of(
            new Network(network.nodes(), 0, network.to(), network.from(), network.weight()));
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
      for (int place = back.first()[node];
          cost == distance[node] && place < back.first()[node + 1];
          place++) {
        int next = back.to()[place];
        if (cost + back.weight()[place] < distance[next]) {
          distance[next] = cost + back.weight()[place];
          queue.add(distance[next], next);
        }
      }
    }
  }

  long atLeast(int node, int freeArcs) {
    return distance[node] == NO_WAY ? NO_WAY : Math.max(0, distance[node] - freeArcs * heaviest);
  }
}
