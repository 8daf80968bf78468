package prunelab.generators;

import static prunelab.generators.SudokuProbes.isForced;
import static prunelab.generators.SudokuProbes.solvable;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import prunelab.problems.sudoku.Sudoku;
import prunelab.search.DeepThread;

/**
 * Instances of {@link Sudoku}; the size is the number of blanks. They ask the solver only whether a
 * grid can be completed, so they stay the same whichever completion it finds.
 */
public final class SudokuFamilies implements Generator<byte[]> {
  /** Random digging seldom leaves fewer than 22 clues. */
  private static final int MOST_BLANKS_IF_UNIQUE = 59;

  /** No puzzle with fewer than 17 clues has just one solution. */
  private static final int MOST_BLANKS_OF_ANY_UNIQUE = Sudoku.CELLS - 17;

  @Override
  public Sudoku problem() {
    return new Sudoku();
  }

  @Override
  public List<Family<byte[]>> families() {
    return List.of(
        family(
            "uniform",
            "Puzzles with exactly one solution",
            MOST_BLANKS_IF_UNIQUE,
            (size, params, dice) -> unique(size, dice)),
        family(
            "planted",
            "Random cells of a full grid rubbed out; there may be many solutions",
            Sudoku.CELLS,
            (size, params, dice) -> planted(size, dice)),
        family(
            "spoiled",
            "A puzzle with one solution, and then one clue that is not part of it",
            MOST_BLANKS_IF_UNIQUE - 1,
            (size, params, dice) -> spoiled(size, dice)));
  }

  @Override
  public JudgeLimits<byte[]> judgeLimits() {
    return new JudgeLimits<>(
        "exactly one solution", MOST_BLANKS_OF_ANY_UNIQUE, SudokuProbes::hasOneSolution);
  }

  @Override
  public Defaults defaults() {
    return new Defaults(
        List.of(
            "plain",
            "plain+bitmasks",
            "plain+bitmasks+dead-cell",
            "blog+no-bitmasks",
            "blog",
            "blog+hidden-singles",
            "best"),
        List.of(40, 45, 50, 54, 57),
        8,
        Duration.ofMillis(200));
  }

  /** On one deep thread, which spares each of the many small searches a thread of its own. */
  private static Family<byte[]> family(
      String name, String summary, int maxSize, Family.Maker<byte[]> maker) {
    return new Family<>(
        name,
        summary,
        0,
        maxSize,
        List.of(),
        (size, params, dice) -> DeepThread.call(() -> maker.make(size, params, dice)));
  }

  @Override
  public byte[] mutate(byte[] puzzle, int maxSize, Dice dice) {
    return dice.percent(80)
        ? SudokuMutations.rearranged(puzzle, dice)
        : SudokuMutations.withNewClue(puzzle, maxSize, dice);
  }

  /** The judge promises a solution. */
  @Override
  public boolean judgeAllows(byte[] puzzle) {
    return solvable(puzzle);
  }

  private static byte[] planted(int blanks, Dice dice) {
    byte[] grid = fullGrid(dice);
    Arrays.stream(dice.permutation(Sudoku.CELLS)).limit(blanks).forEach(cell -> grid[cell] = 0);
    return grid;
  }

  private static byte[] unique(int blanks, Dice dice) {
    return dug(fullGrid(dice), blanks, dice);
  }

  private static byte[] spoiled(int blanks, Dice dice) {
    byte[] full = fullGrid(dice);
    byte[] puzzle = dug(full, blanks + 1, dice);
    int[] open =
        Arrays.stream(dice.permutation(Sudoku.CELLS)).filter(cell -> puzzle[cell] == 0).toArray();
    // A clue that clashes with none takes a search to refute. A nearly full grid has no room for
    // one.
    for (int cell : open) {
      for (byte digit = 1; digit <= 9; digit++) {
        puzzle[cell] = digit;
        if (digit != full[cell] && !clashes(puzzle, cell)) {
          return puzzle;
        }
      }
      puzzle[cell] = 0;
    }
    puzzle[open[0]] = (byte) (full[open[0]] % 9 + 1);
    return puzzle;
  }

  private static boolean clashes(byte[] grid, int cell) {
    return IntStream.range(0, Sudoku.CELLS)
        .anyMatch(
            other ->
                other != cell
                    && grid[other] == grid[cell]
                    && (other / 9 == cell / 9
                        || other % 9 == cell % 9
                        || (other / 27 == cell / 27 && other % 9 / 3 == cell % 9 / 3)));
  }

  private static byte[] fullGrid(Dice dice) {
    byte[] grid = new byte[Sudoku.CELLS];
    for (int cell = 0; cell < grid.length; cell++) {
      for (int digit : dice.permutation(9)) {
        grid[cell] = (byte) (digit + 1);
        if (solvable(grid)) {
          break;
        }
      }
    }
    return grid;
  }

  /**
   * Rubs out cells in random order while the solution stays unique, and starts again if it gets
   * stuck.
   */
  private static byte[] dug(byte[] full, int blanks, Dice dice) {
    while (true) {
      byte[] puzzle = full.clone();
      int missing = blanks;
      for (int cell : dice.permutation(Sudoku.CELLS)) {
        if (missing > 0 && isForced(puzzle, cell)) {
          puzzle[cell] = 0;
          missing--;
        }
      }
      if (missing == 0) {
        return puzzle;
      }
    }
  }
}
