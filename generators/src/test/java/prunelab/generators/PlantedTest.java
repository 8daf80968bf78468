package prunelab.generators;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prunelab.problems.cats.Herd;
import prunelab.problems.sudoku.Sudoku;
import prunelab.search.Limits;
import prunelab.search.Run;

class PlantedTest {
  private static <I> String answer(Generator<I> generator, I instance) {
    return Run.of(
            generator.problem(),
            instance,
            generator.problem().switchboard().config("best"),
            Limits.NONE)
        .solved()
        .answer();
  }

  private static <I> I planted(Generator<I> generator, int size) {
    Family<I> family = generator.family("planted");
    return family.instance(size, family.settings(Map.of()), 1, 1);
  }

  @Test
  void plantedSticksAreAtMostThePlantedLength() {
    for (int size = 1; size <= 30; size++) {
      int[] pieces = planted(new SticksFamilies(), size);
      assertThat(Arrays.stream(pieces)).hasSize(size).allMatch(piece -> piece >= 1 && piece <= 50);
      assertThat(Integer.parseInt(answer(new SticksFamilies(), pieces)))
          .isLessThanOrEqualTo(Arrays.stream(pieces).sum() / Math.max(1, size / 4));
    }
  }

  @Test
  void plantedCandiesAllPair() {
    for (int height = 1; height <= 30; height++) {
      assertThat(answer(new CandiesFamilies(), planted(new CandiesFamilies(), height)))
          .isEqualTo("" + 2 * height);
    }
  }

  @Test
  void plantedWalksReachTheDoor() {
    for (int side = 2; side <= 6; side++) {
      assertThat(answer(new BoneMazeFamilies(), planted(new BoneMazeFamilies(), side)))
          .isEqualTo("YES");
    }
  }

  @Test
  void tripletsNeedAThirdAsManyCars() {
    Family<Herd> triplets = new CatsFamilies().family("triplets");
    for (int size = 1; size <= 18; size++) {
      assertThat(
              answer(
                  new CatsFamilies(), triplets.instance(size, triplets.settings(Map.of()), 1, 1)))
          .isEqualTo("" + (size + 2) / 3);
    }
  }

  @ParameterizedTest
  @CsvSource({"uniform, 1", "spoiled, 0"})
  void sudokusHaveTheirBlanksAndSolutions(String name, int solutions) {
    Family<byte[]> family = new SudokuFamilies().family(name);
    byte[] puzzle = family.instance(55, family.settings(Map.of()), 1, 1);
    assertThat(new Sudoku().size(puzzle)).isEqualTo(55);
    assertThat(SudokuOracle.completions(puzzle, 0, 2)).isEqualTo(solutions);
  }
}
