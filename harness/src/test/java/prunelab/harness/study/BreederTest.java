package prunelab.harness.study;

import prunelab.harness.hunt.Breeder;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import prunelab.generators.Catalog;
import prunelab.generators.Dice;
import prunelab.generators.Generator;
import prunelab.search.DeepThread;
import prunelab.search.Limits;
import prunelab.search.Problem;

class BreederTest {
  static Stream<String> problems() {
    return TreesTest.problems();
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
    Breeder<I> breeder = new Breeder<>(generator, problem, size, Dice.seeded(1));
    Quarry<I, ?> quarry =
        new Quarry<>(problem, new Contender.Own(problem.switchboard().config("all")));
    I instance = breeder.fresh(size).orElseThrow();
    Set<String> seen = new HashSet<>();
    for (int i = 0; i < 400; i++) {
      instance = (i % 40 == 0 ? breeder.fresh(size) : breeder.vary(instance)).orElse(instance);
      if (seen.add(problem.write(instance))) {
        assertThat(quarry.fault(instance, Limits.ofNodes(200_000)))
            .as(problem.write(instance))
            .isEmpty();
      }
    }
    return seen.size();
  }
}
