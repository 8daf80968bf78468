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
}
