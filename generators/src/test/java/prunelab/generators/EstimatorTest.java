package prunelab.generators;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import prunelab.estimate.Estimate;
import prunelab.estimate.Estimator;
import prunelab.problems.flood.FloodFill;
import prunelab.problems.knight.KnightTechnique;
import prunelab.problems.knight.KnightTours;
import prunelab.search.Config;
import prunelab.search.DeepThread;
import prunelab.search.End;
import prunelab.search.Limits;
import prunelab.search.Listener;
import prunelab.search.Move;
import prunelab.search.Problem;
import prunelab.search.Run;
import prunelab.search.Sampling;
import prunelab.search.Sorting;
import prunelab.search.Switchboard;

class EstimatorTest {
  /** So few that trees of some ten thousand nodes must be sampled. */
  private static final double FEW_STEPS = 1e7;

  static Stream<String> problems() {
    return Catalog.builtIn().generators().stream().map(generator -> generator.problem().name());
  }

  @ParameterizedTest
  @MethodSource("problems")
  void aGuideFindsTheSameSolutionsAndACheaperConfigTheSameTree(String name) {
    DeepThread.call(() -> holdsToItsSampling(Catalog.builtIn().find(name)));
  }

  private static <I> boolean holdsToItsSampling(Generator<I> generator) {
    Problem<I, ?> problem = generator.problem();
    Switchboard switchboard = problem.switchboard();
    for (I instance : Samples.of(generator, generator.defaults().sizes().subList(0, 1), 2)) {
      for (Config config : switchboard.combinations()) {
        Heard own = Heard.of(problem, instance, config);
        if (own.ended) {
          assertThat(Heard.of(problem, instance, switchboard.cheapest(config)).nodes)
              .as(config.name())
              .isEqualTo(own.nodes);
          assertThat(Heard.of(problem, instance, switchboard.guideOf(config)).solutions)
              .as(config.name())
              .isEqualTo(own.solutions);
        }
      }
    }
    return true;
  }

  private record Heard(boolean ended, long nodes, List<List<Move>> solutions) {
    static <I> Heard of(Problem<I, ?> problem, I instance, Config config) {
      List<Move> path = new ArrayList<>();
      List<List<Move>> solutions = new ArrayList<>();
      Listener listener =
          new Listener() {
            @Override
            public void node(int level, Move move) {
              path.subList(level - 1, path.size()).clear();
              path.add(move);
            }

            @Override
            public void solution(int level) {
              solutions.add(List.copyOf(path));
            }
          };
      Run<?> run = Run.heard(problem, instance, config, Limits.ofNodes(5000), listener);
      return new Heard(run.end() == End.SOLVED, run.nodes(), solutions);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "sticks, L01, 14",
    "sticks, L04, 22",
    "cats, plain, 12",
    "cats, blog, 14",
    "candies, plain, 3",
    "addition-chains, plain, 200",
    "knight-tours, blog, 5",
    "queens, all, 11",
    "bone-maze, plain, 6",
    "sudoku, plain, 57"
  })
  void sampledTreesAreNearTheirTrueSize(String name, String config, int size) {
    assertThat(sampledRatios(Catalog.builtIn().find(name), config, size))
        .isNotEmpty()
        .allMatch(ratio -> 0.5 < ratio && ratio < 2);
  }

  private static <I> List<Double> sampledRatios(Generator<I> generator, String name, int size) {
    Problem<I, ?> problem = generator.problem();
    Config config = problem.switchboard().config(name);
    List<Double> ratios = new ArrayList<>();
    for (I instance : Samples.of(generator.families().get(0), List.of(size), 20)) {
      Run<?> run = Run.of(problem, instance, config, Limits.ofNodes(2_000_000));
      if (run.end() == End.SOLVED && ratios.size() < 3) {
        Estimate estimate = Estimator.of(problem, instance, config, 1, FEW_STEPS);
        assertThat((double) run.nodes()).isBetween(estimate.low(), estimate.high());
        if (estimate.kind() == Estimate.Kind.ESTIMATED) {
          ratios.add(estimate.nodes() / (double) run.nodes());
        }
      }
    }
    return ratios;
  }

  /** The true size comes from a program that remembers the size of each failed subtree. */
  @Test
  void aTreeThatNobodyCouldSearchHasItsKnownSizeAndTheSeedFixesTheEstimate() {
    String pieces =
        "64 5 5 31 31 11 35 5 31 5 35 11 31 11 11 11 11 31 31 11 31 11 11 11 31 31 11 11 35 11 35 35 35"
            + " 11 35 31 31 11 35 35 5 31 35 11 11 11 5 5 11 11 31 31 35 31 5 31 5 35 11 11 11 11 11 5 5";
    Supplier<Estimate> estimate =
        () -> estimate(Catalog.builtIn().find("sticks").problem(), pieces, "L01", 1e8);
    Estimate first = estimate.get();
    assertThat(7.9458e17)
        .isBetween(first.low(), first.high())
        .isCloseTo(first.nodes(), withinPercentage(10));
    assertThat(first.byBranch().stream().mapToDouble(Estimate.Part::nodes).sum())
        .isCloseTo(first.nodes(), withinPercentage(1e-6));
    assertThat(estimate.get().nodes()).isEqualTo(first.nodes());
  }

  @ParameterizedTest
  @ValueSource(strings = {"rising", "falling", "random"})
  void aCountWhoseRareNodesHoldMostOfItsTreeIsEstimatedInAnyOrder(String order) {
    FittingSubsets problem = new FittingSubsets(2000);
    for (int seed = 1; seed <= 2; seed++) {
      int[] weights = new Random(seed).ints(70, 1, 600).toArray();
      if (order.equals("rising")) {
        Arrays.sort(weights);
      } else if (order.equals("falling")) {
        Sorting.descending(weights);
      }
      Estimate estimate =
          Estimator.of(problem, weights, problem.switchboard().config("plain"), seed, 2e8);
      assertThat(estimate.kind()).isEqualTo(Estimate.Kind.ESTIMATED);
      assertThat(problem.nodes(weights))
          .isBetween(estimate.low(), estimate.high())
          .isBetween(estimate.nodes() / 1.5, estimate.nodes() * 1.5);
      // The first branch leaves the first item out.
      Estimate.Part without = estimate.byBranch().get(0);
      assertThat(problem.nodes(Arrays.copyOfRange(weights, 1, weights.length)))
          .isBetween(without.low(), without.high());
    }
  }

  @Test
  void aMemoOrAQueueGetsNoNumber() {
    assertThat(estimate(new KnightTours(), "6 6 0 0", "all", FEW_STEPS))
        .returns(Estimate.Kind.NONE, Estimate::kind)
        .extracting(Estimate::why)
        .asString()
        .contains("memo");
    assertThat(estimate(new FloodFill(), "3 1\n@..\n", "plain", 100).why()).contains("queue");
  }

  @Test
  void aMemoThatNobodyDeclaredIsCaught() {
    KnightTours knight = new KnightTours();
    Switchboard silent =
        Switchboard.builder()
            .cut(KnightTechnique.COLOUR_PARITY, "")
            .cut(KnightTechnique.DEAD_END, "")
            .cut(KnightTechnique.MEMO, "")
            .sampled(Sampling.COUNT)
            .build();
    InvocationHandler silenced =
        (proxy, method, arguments) -> {
          try {
            return method.getName().equals("switchboard")
                ? silent
                : method.invoke(knight, arguments);
          } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
          }
        };
    Problem<?, ?> undeclared =
        (Problem<?, ?>)
            Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Problem.class}, silenced);
    assertThat(estimate(undeclared, "5 6 0 0", "plain+memo", 1e7).kind())
        .isEqualTo(Estimate.Kind.NONE);
  }

  private static <I> Estimate estimate(
      Problem<I, ?> problem, String text, String config, double steps) {
    return Estimator.of(
        problem, problem.parse(text), problem.switchboard().config(config), 1, steps);
  }
}
