package prunelab.generators;

import java.time.Duration;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import prunelab.input.Parameter;
import prunelab.input.Settings;
import prunelab.problems.edges.FreeEdges;
import prunelab.problems.edges.Network;

/** Instances of {@link FreeEdges}; the size is the number of nodes. */
public final class FreeEdgesFamilies implements Generator<Network> {
  private static final int MOST_ARCS_A_NODE = 4;
  private static final int MAX_SIZE = FreeEdges.MAX_ARCS / MOST_ARCS_A_NODE;
  private static final Parameter FREE =
      new Parameter(
          "free", 10, 0, FreeEdges.MAX_STATES / MAX_SIZE - 1, "The number k of free arcs");
  private static final Parameter HEAVIEST =
      new Parameter(
          "heaviest", 1_000_000_000, 0, FreeEdges.MAX_WEIGHT, "The greatest weight of an arc");
  private static final Parameter REACH =
      new Parameter("reach", 30, 1, MAX_SIZE, "How many nodes a shortcut may skip");

  @Override
  public FreeEdges problem() {
    return new FreeEdges();
  }

  @Override
  public List<Family<Network>> families() {
    return List.of(
        new Family<>(
            "uniform",
            "Two arcs from each node to random nodes",
            1,
            MAX_SIZE,
            List.of(FREE, HEAVIEST),
            (size, params, dice) ->
                network(
                    size,
                    params,
                    dice,
                    node -> dice.between(0, size - 1),
                    node -> dice.between(0, size - 1))),
        new Family<>(
            "grid",
            "A square of streets, crossed from corner to corner",
            1,
            MAX_SIZE,
            List.of(FREE, HEAVIEST),
            FreeEdgesFamilies::grid),
        new Family<>(
            "chain",
            "A path through all nodes, with short cuts forward and back",
            1,
            MAX_SIZE,
            List.of(FREE, HEAVIEST, REACH),
            (size, params, dice) ->
                network(
                    size,
                    params,
                    dice,
                    node -> node + 1,
                    node -> node + dice.between(-params.getInt(REACH), params.getInt(REACH)))));
  }

  @Override
  public Defaults defaults() {
    return new Defaults(
        List.of(
            "plain", "plain+dominance", "plain+stop-at-target", "blog", "blog+dominance", "best"),
        List.of(100, 300, 1000, 3000, 10_000, 30_000),
        5,
        Duration.ofSeconds(1));
  }

  private static Network grid(int size, Settings params, Dice dice) {
    int side = (int) Math.ceil(Math.sqrt(size));
    return network(
        size,
        params,
        dice,
        node -> node + side,
        node -> node - side,
        node -> (node + 1) % side == 0 ? -1 : node + 1,
        node -> node % side == 0 ? -1 : node - 1);
  }

  /** Gives each node an arc to each of its neighbours that exists. */
  private static Network network(
      int size, Settings params, Dice dice, IntUnaryOperator... neighbours) {
    IntStream.Builder from = IntStream.builder();
    IntStream.Builder to = IntStream.builder();
    for (int node = 0; node < size; node++) {
      for (IntUnaryOperator neighbour : neighbours) {
        int other = neighbour.applyAsInt(node);
        if (other >= 0 && other < size) {
          from.add(node);
          to.add(other);
        }
      }
    }
    int[] tails = from.build().toArray();
    long heaviest = params.get(HEAVIEST);
    return new Network(
        size,
        params.getInt(FREE),
        tails,
        to.build().toArray(),
        LongStream.generate(() -> dice.between(0, heaviest)).limit(tails.length).toArray());
  }
}
