package prunelab.problems.edges;

import static prunelab.search.WrongAnswerException.require;

import prunelab.input.Framing;
import prunelab.input.Tokens;
import prunelab.search.Goal;
import prunelab.search.Problem;
import prunelab.search.Scene;
import prunelab.search.Search;
import prunelab.search.Switchboard;

/** The free edges problem. Within its limits a distance stays below 10^18. */
public final class FreeEdges implements Problem<Network, Route> {
  public static final int MAX_NODES = 10_000_000;
  public static final int MAX_ARCS = 10_000_000;
  public static final int MAX_STATES = 200_000_000;
  public static final long MAX_WEIGHT = 100_000_000_000L;

  @Override
  public String name() {
    return "free-edges";
  }

  @Override
  public String summary() {
    return "The shortest path from node 1 to node n when up to k arcs are free";
  }

  @Override
  public Switchboard switchboard() {
    return EdgesTechnique.SWITCHBOARD;
  }

  @Override
  public Framing framing() {
    return Framing.COUNT_FIRST;
  }

  @Override
  public Network read(Tokens in) {
    int nodes = in.nextInt("the number of nodes", 1, MAX_NODES);
    int arcs = in.nextInt("the number of arcs", 0, MAX_ARCS);
    int free =
        in.nextInt(
            "the number k of free arcs, for n(k + 1) up to " + MAX_STATES + ",",
            0,
            MAX_STATES / nodes - 1);
    Network network = new Network(nodes, free, new int[arcs], new int[arcs], new long[arcs]);
    for (int arc = 0; arc < arcs; arc++) {
      network.from()[arc] = in.nextInt("a node", 1, nodes) - 1;
      network.to()[arc] = in.nextInt("a node", 1, nodes) - 1;
      network.weight()[arc] = in.nextLong("a weight", 0, MAX_WEIGHT);
    }
    return network;
  }

  @Override
  public String write(Network network) {
    StringBuilder text =
        new StringBuilder(network.nodes() + " " + network.arcs() + " " + network.free() + "\n");
    for (int arc = 0; arc < network.arcs(); arc++) {
      text.append(network.from()[arc] + 1)
          .append(' ')
          .append(network.to()[arc] + 1)
          .append(' ')
          .append(network.weight()[arc])
          .append('\n');
    }
    return text.toString();
  }

  @Override
  public int size(Network network) {
    return network.nodes();
  }

  @Override
  public Route solve(Network network, Search search) {
    Outgoing out = Outgoing.of(network);
    Route route = search.isTuned() ? FreeRide.find(network, out, search) : null;
    if (search.isTuned() && route == null) {
      route = BothEnds.shortest(network, out, search);
    }
    return route != null ? route : new EdgesSearch(network, out, search).shortest();
  }

  @Override
  public Goal goal() {
    return Goal.LEAST.withWorst(Route.NONE.answer());
  }

  @Override
  public void check(Network network, Route route) {
    if (route.cost() == Route.NONE.cost()) {
      return;
    }
    int node = 0;
    int free = 0;
    long cost = 0;
    for (int step : route.steps()) {
      int arc = step / 2;
      require(
          arc >= 0 && arc < network.arcs() && network.from()[arc] == node, "the path is broken");
      node = network.to()[arc];
      free += step % 2;
      cost += step % 2 == 1 ? 0 : network.weight()[arc];
    }
    require(node == network.nodes() - 1, "the path does not end at the last node");
    require(free <= network.free(), "the path has " + free + " free arcs");
    require(cost == route.cost(), "the path costs " + cost);
  }

  @Override
  public Scene scene(Network network) {
    int layers = network.layers();
    return Scene.grid(
        layers,
        network.nodes(),
        place -> Integer.toString(place % network.nodes() + 1),
        path -> {
          int node = (int) path.get(0).first() / layers;
          int used = (int) path.get(0).first() % layers;
          return new Scene.Mark(
              used * network.nodes() + node,
              Integer.toString(node + 1),
              0,
              "Each row has the graph's nodes, after one more free arc. Free arcs used: "
                  + used
                  + ".");
        });
  }
}
