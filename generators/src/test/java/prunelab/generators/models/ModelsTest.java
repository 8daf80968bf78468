package prunelab.generators.models;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import prunelab.generators.Catalog;
import prunelab.generators.Samples;
import prunelab.input.Settings;
import prunelab.problems.bone.BoneMaze;
import prunelab.problems.candies.Candies;
import prunelab.problems.cats.Cats;
import prunelab.problems.chains.AdditionChains;
import prunelab.problems.edges.FreeEdges;
import prunelab.problems.edges.Network;
import prunelab.problems.egyptian.EgyptianFractions;
import prunelab.problems.flood.FloodFill;
import prunelab.problems.keys.KeyMaze;
import prunelab.problems.knight.KnightTours;
import prunelab.problems.queens.Queens;
import prunelab.problems.sticks.Sticks;
import prunelab.problems.sudoku.Sudoku;
import prunelab.search.Config;
import prunelab.search.Jobs;
import prunelab.search.Limits;
import prunelab.search.Problem;
import prunelab.search.Run;
import prunelab.search.Switchboard;

/**
 * A rule that cuts too little, or miscounts its cuts, still gives right answers. So every
 * combination of switches must count the same nodes and cuts as the problem's {@link Model}. A
 * technique that no model knows stays off here.
 */
class ModelsTest {
  private static final long NODE_LIMIT = 1500;

  @Test
  void sticks() {
    Sticks problem = new Sticks();
    agree(
        problem,
        SticksModel::new,
        "largest-first skip-equal binary-search exact-fit resume-index jump-table half-sum first-piece merged-boundary merged-bounds",
        instances(
            problem,
            List.of(6),
            1,
            "1 5",
            "6 5 4 3 3 3 2",
            "7 2 2 2 2 3 3 7",
            "8 3 6 1 3 6 4 6 1"));
  }

  @Test
  void additionChains() {
    agree(
        new AdditionChains(),
        ChainsModel::new,
        "largest-first doubling-bound sum-table tail-bound",
        IntStream.rangeClosed(1, 48).boxed().toList());
  }

  @Test
  void candies() {
    Candies problem = new Candies();
    agree(
        problem, CandiesModel::new, "memo upper-bound", instances(problem, List.of(1, 2, 3, 5), 3));
  }

  @ParameterizedTest
  @ValueSource(longs = {0, 30, 5000})
  void egyptianFractions(long cap) {
    EgyptianFractions free = new EgyptianFractions();
    EgyptianFractions problem =
        free.with(Settings.of("option", free.options(), Map.of("max-denominator", cap)));
    // 2/4001 and 2/4003 lie on either side of the range from which last-two lists divisors.
    agree(
        problem,
        () -> new EgyptianModel(cap),
        "best-last last-term last-two",
        instances(
            problem,
            List.of(7, 19, 45),
            3,
            "52 105",
            "5 121",
            "4 97",
            "3 997",
            "2 4001",
            "2 4003"));
  }

  @Test
  void queens() {
    agree(
        new Queens(), QueensModel::new, "bitmasks lowest-bit mirror", List.of(1, 2, 3, 4, 5, 6, 7));
  }

  @Test
  void sudoku() {
    Sudoku problem = new Sudoku();
    agree(
        problem,
        SudokuModel::new,
        "bitmasks fewest-candidates dead-cell hidden-singles",
        instances(problem, List.of(30, 52), 1),
        150);
  }

  @Test
  void cats() {
    Cats problem = new Cats();
    agree(
        problem,
        CatsModel::new,
        "largest-first cost-bound strict-bound skip-equal-loads sum-bound",
        instances(problem, List.of(1, 6, 9), 2, "4 10 6 6 3 3", "7 10 7 6 6 7 2 2 3"));
  }

  /** The visited squares of the largest board take more than one word. */
  @Test
  void knightsTours() {
    KnightTours problem = new KnightTours();
    agree(
        problem,
        KnightModel::new,
        "colour-parity dead-end memo",
        instances(problem, List.of(1, 3, 4, 5), 2, "3 4 0 0", "3 7 0 1", "9 9 0 0", "9 9 8 8"));
  }

  @Test
  void boneMaze() {
    BoneMaze problem = new BoneMaze();
    agree(
        problem,
        BoneModel::new,
        "distance parity free-cells reachability",
        instances(
            problem,
            List.of(2, 3, 4, 5),
            3,
            "1 4 3 S..D",
            "1 4 5 S..D",
            "1 4 1 S..D",
            "2 3 3 S.X XXD"));
  }

  @Test
  void keyMaze() {
    KeyMaze problem = new KeyMaze();
    agree(
        problem,
        KeysModel::new,
        "deadline useful-keys",
        instances(problem, List.of(4, 7, 10), 3, "1 6 3 @ba.A^", "2 4 9 @bc. ja.^"));
  }

  /** Few free arcs keep the lower bound above 0, and small weights make ties. */
  @Test
  void freeEdges() {
    FreeEdges problem = new FreeEdges();
    List<Network> networks =
        instances(problem, List.of(1, 2, 6, 30), 2, "3 3 9  1 2 4  2 1 4  2 3 4");
    Random random = new Random(1);
    for (int i = 0; i < 30; i++) {
      int[] from = random.ints(30, 0, 10).toArray();
      int[] to =
          Arrays.stream(from)
              .map(node -> Math.max(0, Math.min(9, node + random.nextInt(-1, 3))))
              .toArray();
      networks.add(new Network(10, i % 3, from, to, random.longs(30, 0, 4).toArray()));
    }
    agree(
        problem, EdgesModel::new, "stop-at-target more-free-first dominance lower-bound", networks);
  }

  @Test
  void floodFill() {
    FloodFill problem = new FloodFill();
    agree(problem, FloodModel::new, "scanline", instances(problem, List.of(1, 5, 20), 3));
  }

  /** The given cases, then {@code count} of each family and size. */
  @SuppressWarnings("unchecked")
  private static <I> List<I> instances(
      Problem<I, ?> problem, List<Integer> sizes, int count, String... cases) {
    List<I> instances = new ArrayList<>(Stream.of(cases).map(problem::parse).toList());
    instances.addAll((List<I>) Samples.of(Catalog.builtIn().find(problem.name()), sizes, count));
    return instances;
  }

  private static <I> void agree(
      Problem<I, ?> problem, Supplier<Model<I>> model, String known, List<I> instances) {
    agree(problem, model, known, instances, NODE_LIMIT);
  }

  private static <I> void agree(
      Problem<I, ?> problem,
      Supplier<Model<I>> model,
      String known,
      List<I> instances,
      long nodeLimit) {
    Switchboard board = problem.switchboard();
    long modelled = board.config("plain+" + known.replace(' ', '+')).switches();
    Jobs.run(
        1,
        () -> {
          for (Config config : board.combinations()) {
            if ((config.switches() & ~modelled) != 0) {
              continue;
            }
            Set<String> rules =
                board.switchesOf(config).stream()
                    .map(entry -> entry.technique().id())
                    .collect(Collectors.toSet());
            for (I instance : instances) {
              Run<?> run = Run.of(problem, instance, config, Limits.ofNodes(nodeLimit));
              Map<String, Long> cuts = new TreeMap<>(board.cuts(config, run));
              cuts.values().removeIf(count -> count == 0);
              assertThat(new Model.Counts(run.nodes(), cuts))
                  .as(() -> config.name() + " on " + problem.write(instance))
                  .isEqualTo(model.get().count(instance, rules, nodeLimit));
            }
          }
        });
  }
}
