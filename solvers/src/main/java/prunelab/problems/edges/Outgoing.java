package prunelab.problems.edges;

/**
 * A network's arcs, grouped by the node that they leave: those of node v have the places from
 * {@code first[v]} up to {@code first[v + 1]} in the other arrays.
 *
 * @param arc the number of the arc in the network
 */
record Outgoing(int[] first, int[] to, long[] weight, int[] arc) {
  static Outgoing of(Network network) {
    int arcs = network.arcs();
    int[] first = new int[network.nodes() + 1];
    for (int node : network.from()) {
      first[node]++;
    }
    for (int node = 1; node < first.length; node++) {
      first[node] += first[node - 1];
    }
    Outgoing out = new Outgoing(first, new int[arcs], new long[arcs], new int[arcs]);
    for (int arc = 0; arc < arcs; arc++) {
      int place = --first[network.from()[arc]];
      out.to[place] = network.to()[arc];
      out.weight[place] = network.weight()[arc];
      out.arc[place] = arc;
    }
    return out;
  }
}
