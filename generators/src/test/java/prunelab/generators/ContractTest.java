package prunelab.generators;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import prunelab.input.Cases;
import prunelab.input.Names;
import prunelab.search.Config;
import prunelab.search.End;
import prunelab.search.Jobs;
import prunelab.search.Limits;
import prunelab.search.Run;
import prunelab.search.Solution;
import prunelab.search.Switchboard;
import prunelab.search.WrongAnswerException;

/** What every registered problem promises. */
class ContractTest {
  private static final List<Oracle<?, ?>> ORACLES =
      List.of(
          new SticksOracle(),
          new ChainsOracle(),
          new CandiesOracle(),
          new EgyptianOracle(),
          new QueensOracle(),
          new SudokuOracle(),
          new CatsOracle(),
          new KnightOracle(),
          new BoneMazeOracle(),
          new KeyMazeOracle(),
          new FreeEdgesOracle(),
          new FloodFillOracle());
  private static final int INSTANCES_A_SIZE = 3;

  static Stream<String> problems() {
    return Catalog.builtIn().generators().stream().map(generator -> generator.problem().name());
  }

  @SuppressWarnings("unchecked")
  private static Oracle<Object, Solution> oracle(String name) {
    return (Oracle<Object, Solution>)
        Names.find("oracle", name, ORACLES, oracle -> oracle.problem().name());
  }

  private static List<Object> smallInstances(String name) {
    List<Object> instances = new ArrayList<>();
    for (Family<?> family : Catalog.builtIn().find(name).families()) {
      List<Integer> sizes =
          oracle(name).smallSizes().stream().filter(size -> size >= family.minSize()).toList();
      instances.addAll(Samples.of(family, sizes, INSTANCES_A_SIZE));
    }
    assertThat(instances).isNotEmpty();
    return instances;
  }

  @ParameterizedTest
  @MethodSource("problems")
  void everyCombinationOfSwitchesAgreesWithBruteForce(String name) {
    var problem = oracle(name).problem();
    List<Config> configs = new ArrayList<>(problem.switchboard().combinations());
    configs.addAll(problem.switchboard().configs());
    Jobs.run(
        1,
        () -> {
          for (Object instance : smallInstances(name)) {
            String truth = oracle(name).bruteForce(instance);
            for (Config config : configs) {
              Solution solution = Run.of(problem, instance, config, Limits.NONE).solved();
              assertThat(solution.answer())
                  .as(() -> config.name() + " on " + problem.write(instance))
                  .isEqualTo(truth);
              problem.check(instance, solution);
            }
          }
        });
  }

  @ParameterizedTest
  @MethodSource("problems")
  void countsRepeatAndANodeLimitStopsAtExactlyThatNode(String name) {
    var problem = oracle(name).problem();
    for (Object instance : smallInstances(name)) {
      String before = problem.write(instance);
      for (String spelling : List.of("plain", "blog", "best")) {
        Config config = problem.switchboard().config(spelling);
        Run<Solution> first = Run.of(problem, instance, config, Limits.NONE);
        Run<Solution> again = Run.of(problem, instance, config, Limits.ofNodes(first.nodes()));
        assertThat(again.end()).isEqualTo(End.SOLVED);
        assertThat(again.nodes()).isEqualTo(first.nodes());
        assertThat(again.cuts()).isEqualTo(first.cuts());
        if (first.nodes() > 0) {
          Run<Solution> stopped =
              Run.of(problem, instance, config, Limits.ofNodes(first.nodes() - 1));
          assertThat(stopped.end()).isEqualTo(End.NODE_LIMIT);
          assertThat(stopped.nodes()).isEqualTo(first.nodes() - 1);
          assertThat(stopped.solution()).isNull();
        }
      }
      assertThat(problem.write(instance))
          .as("a search leaves its instance alone")
          .isEqualTo(before);
    }
  }

  @ParameterizedTest
  @MethodSource("problems")
  void aTimeLimitStopsTheSearch(String name) {
    var problem = oracle(name).problem();
    Run<Solution> run =
        Run.of(
            problem,
            oracle(name).hard(),
            problem.switchboard().config("plain"),
            Limits.ofTime(Duration.ofMillis(1)));
    assertThat(run.end()).isEqualTo(End.TIME_LIMIT);
    assertThat(run.solution()).isNull();
  }

  @ParameterizedTest
  @MethodSource("problems")
  void generatedFilesReadBackAsPeopleSaveThem(String name) {
    var problem = oracle(name).problem();
    List<String> cases = smallInstances(name).stream().map(problem::write).toList();
    assertThat(smallInstances(name).stream().map(problem::write))
        .as("a seed fixes them")
        .containsExactlyElementsOf(cases);
    String open = problem.framing().header(cases.size()) + String.join("", cases);
    String file = open + problem.framing().footer();
    for (String text :
        List.of(
            file,
            open.strip(),
            "\ufeff" + file.replace("\n", " \r\n\r\n"),
            file.replace(' ', '\t'))) {
      assertThat(Cases.all(problem, text).stream().map(problem::write))
          .containsExactlyElementsOf(cases);
    }
  }

  @ParameterizedTest
  @MethodSource("problems")
  void theCheckerRejectsASpoiledWitness(String name) {
    var oracle = oracle(name);
    var problem = oracle.problem();
    for (Object instance : smallInstances(name)) {
      Solution right =
          Run.of(problem, instance, problem.switchboard().config("blog"), Limits.NONE).solved();
      assertThat(problem.answerIn(instance, right.output())).isEqualTo(right.answer());
      for (Solution spoiled : oracle.spoiled(instance, right)) {
        assertThatThrownBy(() -> problem.check(instance, spoiled), "%s", problem.write(instance))
            .isInstanceOf(WrongAnswerException.class);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("problems")
  void theDefaultSweepNamesRealConfigsAndSizes(String name) {
    Generator<?> generator = Catalog.builtIn().find(name);
    Switchboard switchboard = generator.problem().switchboard();
    assertThat(switchboard.configs())
        .allMatch(switchboard::allows)
        .extracting(Config::name)
        .contains("plain", "blog", "best");
    assertThat(generator.defaults().configs())
        .allSatisfy(spelling -> assertThat(switchboard.range(spelling)).isNotEmpty());
    for (Family<?> family : generator.families()) {
      assertThat(generator.defaults().sizes())
          .allSatisfy(size -> assertThat(size).isBetween(family.minSize(), family.maxSize()));
    }
  }
}
