package prunelab.problems.sudoku;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import org.junit.jupiter.api.Test;
import prunelab.problems.Solving;

class SudokuByLanesTest {
  @Test
  void whatTheLanesSolveIsWhatTheSearchFindsEvenAmongPuzzlesWithManySolutionsOrNone() {
    Random random = new Random(1);
    Sudoku sudoku = new Sudoku();
    List<byte[]> puzzles = new ArrayList<>();
    for (int i = 0; i < 3000; i++) {
      int shift = random.nextInt(9);
      byte[] clues = new byte[Sudoku.CELLS];
      int percent = 40 + random.nextInt(61);
      for (int cell = 0; cell < clues.length; cell++) {
        int row = cell / 9;
        clues[cell] =
            (byte) (random.nextInt(100) < percent ? (3 * row + row / 3 + cell + shift) % 9 + 1 : 0);
      }
      if (i % 3 == 0) {
        clues[random.nextInt(clues.length)] = (byte) (1 + random.nextInt(9));
      }
      puzzles.add(clues);
    }
    List<Filling> together = sudoku.solveTogether(puzzles);
    assertThat(together.stream().filter(Objects::nonNull).count()).isBetween(1400L, 2300L);
    for (int i = 0; i < puzzles.size(); i++) {
      if (together.get(i) != null) {
        sudoku.check(puzzles.get(i), together.get(i));
        assertThat(together.get(i).output())
            .isEqualTo(Solving.output(sudoku, "all", sudoku.write(puzzles.get(i))));
      }
    }
  }
}
