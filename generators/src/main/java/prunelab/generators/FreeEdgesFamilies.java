package prunelab.generators;

import java.time.Duration;
import java.util.Arrays;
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
  private static final int NO_ARC = -1;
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
  public JudgeLimits<Network> judgeLimits() {
    return new JudgeLimits<>(
        "n at most 10^5, m at most 2 x 10^5, k at most 10, and weights at most 10^9",
        100_000,
        network ->
            network.nodes() <= 100_000
                && network.arcs() <= 200_000
                && network.free() <= 10
                && Arrays.stream(network.weight()).allMatch(weight -> weight <= 1_000_000_000));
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

  @Override
  public Network mutate(Network network, int maxSize, Dice dice) {
    int kind = network.arcs() == 0 ? 0 : dice.between(0, 6);
    if (kind == 0) {
      int free = dice.between(0, dice.percent(50) ? 1 : (int) FREE.byDefault());
      return new Network(network.nodes(), free, network.from(), network.to(), network.weight());
    }
    int arc = dice.between(0, network.arcs() - 1);
    int node = dice.between(0, network.nodes() - 1);
    return switch (kind) {
      case 1 -> without(network, arc, network.nodes(), IntUnaryOperator.identity());
      case 2 -> contracted(network, arc);
      case 3 -> redirected(network, arc, node);
      case 4 -> withoutNode(network, node);
      default -> reweighted(network, arc, dice);
    };
  }

  /**
   * Merges the arc's two nodes. For a loop, or an arc at the target, the later node joins the one
   * before it.
   */
  private static Network contracted(Network network, int arc) {
    int gone = Math.max(network.from()[arc], network.to()[arc]);
    int kept = Math.min(network.from()[arc], network.to()[arc]);
    boolean merges = gone != kept && gone != network.nodes() - 1;
    return without(
        network,
        arc,
        network.nodes() - 1,
        old -> old == gone && merges ? kept : renumbered(old, gone));
  }

  /** Its arcs, if it has any, pass to the node before it. */
  private static Network withoutNode(Network network, int node) {
    return without(network, NO_ARC, network.nodes() - 1, old -> renumbered(old, node));
  }

  /** A node's number after the one that is gone has joined the node before it. */
  private static int renumbered(int node, int gone) {
    return node < gone ? node : Math.max(0, node - 1);
  }

  private static Network without(Network network, int arc, int nodes, IntUnaryOperator renumber) {
    int[] rest = IntStream.range(0, network.arcs()).filter(other -> other != arc).toArray();
    return new Network(
        nodes,
        network.free(),
        Arrays.stream(rest).map(i -> network.from()[i]).map(renumber).toArray(),
        Arrays.stream(rest).map(i -> network.to()[i]).map(renumber).toArray(),
        Arrays.stream(rest).mapToLong(i -> network.weight()[i]).toArray());
  }

  private static Network redirected(Network network, int arc, int node) {
    int[] to = network.to().clone();
    to[arc] = node;
    return new Network(network.nodes(), network.free(), network.from(), to, network.weight());
  }

  private static Network reweighted(Network network, int arc, Dice dice) {
    long[] weight = network.weight().clone();
    weight[arc] = Mutations.number(weight[arc], 0, HEAVIEST.byDefault(), dice);
    return new Network(network.nodes(), network.free(), network.from(), network.to(), weight);
  }

  /** The judge promises a path. */
  @Override
  public boolean judgeAllows(Network network) {
    return Best.solution(problem(), network).cost() >= 0;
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
