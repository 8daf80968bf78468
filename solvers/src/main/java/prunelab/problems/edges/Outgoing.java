package prunelab.problems.edges;

import java.util.Arrays;

/**
 * For each node, the list of the arcs that leave it: {@code first[node]}, then {@code next} of
 * that, and so on up to {@link #END}.
 */
record Outgoing(int[] first, int[] next) {
  static final int END = -1;

  static Outgoing of(Network network) {
    int[] from = network.from();
    int[] first = new int[network.nodes()];
    Arrays.fill(first, END);
    int[] next = new int[from.length];
    for (int arc = 0; arc < from.length; arc++) {
      next[arc] = first[from[arc]];
      first[from[arc]] = arc;
    }
    return new Outgoing(first, next);
  }
}
