package prunelab.harness.hunt;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import prunelab.generators.Catalog;
import prunelab.generators.Dice;
import prunelab.generators.Generator;
import prunelab.harness.backend.JavaSource;
import prunelab.harness.backend.Source;
import prunelab.harness.runner.Case;
import prunelab.harness.worker.JavaProblem;
import prunelab.search.DeepThread;
import prunelab.search.Limits;
import prunelab.search.Problem;
import prunelab.search.Run;
import prunelab.search.Solution;

class BreederTest {
  static Stream<String> problems() {
    return Catalog.builtIn().generators().stream().map(generator -> generator.problem().name());
  }

  @ParameterizedTest
  @MethodSource("problems")
  void mutantsAreValidVariedAndSolvedAlikeByBestAndAll(String name) {
    assertThat(DeepThread.call(() -> distinctMutants(Catalog.builtIn().find(name))))
        .isGreaterThan(3);
  }

  private static <I> int distinctMutants(Generator<I> generator) {
    int size = generator.defaults().sizes().get(1);
    Problem<I, ?> problem = generator.problem();
    Source source = new JavaSource<>(generator, JavaProblem.named(problem.name(), Map.of()));
    Breeder breeder = new Breeder(source, size, input -> true, Dice.seeded(1));
    Case input = breeder.fresh(size).orElseThrow();
    Set<Case> seen = new HashSet<>();
    for (int i = 0; i < 400; i++) {
      input = (i % 40 == 0 ? breeder.fresh(size) : breeder.vary(input)).orElse(input);
      if (seen.add(input)) {
        I instance = problem.parse(input.text());
        assertThat(
                Stream.of("all", "best")
                    .flatMap(config -> checkedAnswer(problem, instance, config))
                    .distinct())
            .as(input.text())
            .hasSizeLessThan(2);
      }
    }
    return seen.size();
  }

  private static <I, S extends Solution> Stream<String> checkedAnswer(
      Problem<I, S> problem, I instance, String config) {
    S solution =
        Run.of(problem, instance, problem.switchboard().config(config), Limits.ofNodes(200_000))
            .solution();
    if (solution == null) {
      return Stream.empty();
    }
    problem.check(instance, solution);
    return Stream.of(solution.answer());
  }
}
