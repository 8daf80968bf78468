package prunelab.generators;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import prunelab.problems.edges.FreeEdges;
import prunelab.problems.edges.Network;
import prunelab.problems.edges.Route;

final class FreeEdgesOracle implements Oracle<Network, Route> {
  private static final long FAR = Long.MAX_VALUE / 2;

  @Override
  public FreeEdges problem() {
    return new FreeEdges();
  }

  @Override
  public List<Integer> smallSizes() {
    return List.of(1, 2, 6, 50, 120, 500);
  }

  /** Bellman-Ford. */
  @Override
  public String bruteForce(Network network) {
    long[] before = new long[network.nodes()];
    Arrays.fill(before, FAR);
    for (int used = 0; used <= network.free(); used++) {
      long[] now = before.clone();
      now[0] = 0;
      for (int round = 0; round < network.nodes(); round++) {
        for (int arc = 0; arc < network.arcs(); arc++) {
          int from = network.from()[arc];
          now[network.to()[arc]] =
              Math.min(
                  now[network.to()[arc]],
                  Math.min(before[from], now[from] + network.weight()[arc]));
        }
      }
      before = now;
    }
    return "" + (before[network.nodes() - 1] == FAR ? -1 : before[network.nodes() - 1]);
  }

  @Override
  public List<Route> spoiled(Network network, Route right) {
    Route dearer = new Route(right.cost() + 1, right.steps());
    return right.cost() <= 0
        ? List.of(dearer)
        : List.of(
            dearer, new Route(0, Arrays.stream(right.steps()).map(step -> step | 1).toArray()));
  }

  @Override
  public Network hard() {
    Family<Network> grid = new FreeEdgesFamilies().family("grid");
    return grid.instance(50_000, grid.settings(Map.of()), 1, 1);
  }
}
