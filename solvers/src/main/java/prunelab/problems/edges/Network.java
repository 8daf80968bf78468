package prunelab.problems.edges;

/**
 * A directed graph. Nodes and arcs are numbered from 0, and the path leads from the first node to
 * the last.
 *
 * @param free how many arcs of the path may cost nothing
 */
public record Network(int nodes, int free, int[] from, int[] to, long[] weight) {
  public int arcs() {
    return from.length;
  }

  /**
   * The counts of free arcs that a path can have used. A shortest one has fewer arcs than there are
   * nodes.
   */
  int layers() {
    return Math.min(free, nodes - 1) + 1;
  }

  Network reversed() {
    return new Network(nodes, free, to, from, weight);
  }
}
