package prunelab.problems.edges;

import org.jspecify.annotations.Nullable;
import prunelab.search.IntList;
import prunelab.search.Search;

/**
 * The first try of {@code best}: a breadth-first search for a path of free arcs alone, which a
 * dense graph mostly has.
 */
final class FreeRide {
  private FreeRide() {}

  /** Null if every path has more than k arcs. */
  static @Nullable Route find(Network network, Outgoing out, Search search) {
    int target = network.nodes() - 1;

    // The arc that first reached each node, plus one. The start needs none.
    int[] reachedBy = new int[network.nodes()];
    reachedBy[0] = -1;
    IntList reached = new IntList();
    reached.add(0);
    for (int arcs = 0, head = 0;
        arcs < network.free() && head < reached.size() && reachedBy[target] == 0;
        arcs++) {
      for (int end = reached.size(); head < end && reachedBy[target] == 0; head++) {
        search.enter();
        int node = reached.get(head);
        for (int arc = out.first()[node]; arc != Outgoing.END; arc = out.next()[arc]) {
          if (reachedBy[network.to()[arc]] == 0) {
            reachedBy[network.to()[arc]] = arc + 1;
            reached.add(network.to()[arc]);
          }
        }
      }
    }
    if (reachedBy[target] == 0) {
      return null;
    }
    IntList steps = new IntList();
    for (int node = target; node != 0; node = network.from()[reachedBy[node] - 1]) {
      steps.add(2 * (reachedBy[node] - 1) + 1);
    }
    return new Route(0, steps.reversed());
  }
}
