package prunelab.generators;

import java.util.List;
import java.util.stream.IntStream;
import prunelab.problems.sudoku.Filling;
import prunelab.problems.sudoku.Sudoku;

final class SudokuOracle implements Oracle<byte[], Filling> {
  @Override
  public Sudoku problem() {
    return new Sudoku();
  }

  @Override
  public List<Integer> smallSizes() {
    return List.of(0, 30, 50);
  }

  @Override
  public String bruteForce(byte[] clues) {
    return completions(clues.clone(), 0, 1) > 0 ? "solvable" : "no solution";
  }

  /** Counts up to {@code most} completions, cell by cell. */
  static int completions(byte[] grid, int cell, int most) {
    if (cell == 81) {
      return 1;
    }
    byte clue = grid[cell];
    int count = 0;
    for (byte digit = 1; digit <= 9 && count < most; digit++) {
      boolean fits = clue == 0 || clue == digit;
      grid[cell] = 0;
      for (int i = 0; i < 9 && fits; i++) {
        fits =
            grid[cell / 9 * 9 + i] != digit
                && grid[9 * i + cell % 9] != digit
                && grid[cell / 27 * 27 + cell % 9 / 3 * 3 + i / 3 * 9 + i % 3] != digit;
      }
      grid[cell] = digit;
      count += fits ? completions(grid, cell + 1, most - count) : 0;
    }
    grid[cell] = clue;
    return count;
  }

  @Override
  public List<Filling> spoiled(byte[] clues, Filling right) {
    if (!right.exists()) {
      return List.of(new Filling(clues));
    }
    byte[] repeated = right.digits().clone();
    repeated[0] = repeated[1];
    byte[] renamed = new byte[81];
    IntStream.range(0, 81).forEach(cell -> renamed[cell] = (byte) (right.digits()[cell] % 9 + 1));
    return List.of(new Filling(repeated), new Filling(renamed));
  }

  /** The last box lacks a place for the 1, which a search from the top sees last. */
  @Override
  public byte[] hard() {
    return problem().parse(".".repeat(54) + "1........" + "...1....." + "......234");
  }
}
