package prunelab.generators;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import prunelab.problems.egyptian.EgyptianFractions;
import prunelab.problems.egyptian.Fraction;
import prunelab.problems.sudoku.Sudoku;
import prunelab.search.Config;
import prunelab.search.Limits;
import prunelab.search.Run;

class JudgeLimitsTest {
  private static final String SOLVED =
      "523497168864531927791862435437125689912786543658943712346259871185374296279618354";

  private static <I> boolean admits(Generator<I> generator, String text) {
    return generator.judgeLimits().admits().test(generator.problem().parse(text));
  }

  private static <I> List<Boolean> verdicts(Generator<I> generator, List<Integer> sizes) {
    return Samples.of(generator.families().get(0), sizes, 2).stream()
        .map(generator.judgeLimits().admits()::test)
        .toList();
  }

  static Stream<String> problemsWithLimitsOnTheInputAlone() {
    return ContractTest.problems().filter(name -> !name.equals("egyptian-fractions"));
  }

  @ParameterizedTest
  @MethodSource("problemsWithLimitsOnTheInputAlone")
  void theDefaultFamilyStaysInsideUpToTheLargestSize(String name) {
    Generator<?> generator = Catalog.builtIn().find(name);
    int largest =
        Math.min(generator.judgeLimits().maxSize(), generator.families().get(0).maxSize());
    List<Integer> sizes =
        Stream.concat(
                generator.defaults().sizes().stream().filter(size -> size < largest),
                Stream.of(largest))
            .toList();
    assertThat(verdicts(generator, sizes)).containsOnly(true);
  }

  @Test
  void aDefaultFractionIsOutsideOnlyIfItsAnswerIsOverTheJudgesCap() {
    EgyptianFamilies egyptian = new EgyptianFamilies();
    EgyptianFractions problem = egyptian.problem();
    Config best = problem.switchboard().config("best");
    for (Fraction fraction :
        Samples.of(egyptian.families().get(0), List.of(127, 509, 997, 999), 10)) {
      BigInteger last =
          Collections.max(Run.of(problem, fraction, best, Limits.NONE).solved().denominators());
      assertThat(egyptian.judgeLimits().admits().test(fraction))
          .isEqualTo(last.longValueExact() <= 10_000_000);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "sticks, 66",
    "candies, 41",
    "egyptian-fractions, 1000",
    "queens, 11",
    "cats, 19",
    "bone-maze, 7",
    "key-maze, 21",
    "free-edges, 100001",
    "flood-fill, 21"
  })
  void theNextSizeIsOutside(String name, int size) {
    Generator<?> generator = Catalog.builtIn().find(name);
    assertThat(generator.judgeLimits().maxSize()).isEqualTo(size - 1);
    assertThat(verdicts(generator, List.of(size))).containsOnly(false);
  }

  @ParameterizedTest
  @CsvSource({
    "sticks, 1 50, 1 51",
    "addition-chains, 10000, 10001",
    "candies, 1 1 1 1 20, 1 1 1 1 21",
    "candies, 1 1 1 1 1, 1 1 1 1 0",
    "egyptian-fractions, 19 45, 439 881",
    "cats, 1 100000000 1, 1 100000001 1",
    "knight-tours, 3 9 0 0, 3 10 0 0",
    "knight-tours, 9 3 0 0, 10 3 0 0",
    "bone-maze, 2 2 49 SD .., 2 2 50 SD ..",
    "bone-maze, 2 2 1 SD .., 2 2 0 SD ..",
    "bone-maze, 2 2 1 SD .., 1 2 1 SD",
    "key-maze, 2 2 1 @^ .., 2 2 0 @^ ..",
    "key-maze, 2 2 1 @^ .., 2 1 1 @ ^",
    "free-edges, 2 1 10 1 2 5, 2 1 11 1 2 5",
    "free-edges, 2 1 0 1 2 1000000000, 2 1 0 1 2 1000000001",
    "flood-fill, 20 1 @..................., 21 1 @...................."
  })
  void eachLimitHasItsEdge(String name, String inside, String outside) {
    assertThat(admits(Catalog.builtIn().find(name), inside)).isTrue();
    assertThat(admits(Catalog.builtIn().find(name), outside)).isFalse();
  }

  @Test
  void aSudokuHasExactlyOneSolution() {
    SudokuFamilies sudoku = new SudokuFamilies();
    assertThat(admits(sudoku, SOLVED.replace('1', '.'))).isTrue();
    assertThat(admits(sudoku, SOLVED.replaceAll("[12]", "."))).isFalse();
    assertThat(admits(sudoku, "11" + ".".repeat(Sudoku.CELLS - 2))).isFalse();
  }

  @Test
  void noLimitsAdmitAnything() {
    JudgeLimits<Integer> none = JudgeLimits.none();
    assertThat(none.admits()).accepts(none.maxSize());
  }
}
