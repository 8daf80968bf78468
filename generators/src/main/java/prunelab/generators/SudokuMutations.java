package prunelab.generators;

import static prunelab.generators.SudokuProbes.isForced;
import static prunelab.generators.SudokuProbes.solvable;

import java.util.function.IntUnaryOperator;
import prunelab.problems.sudoku.Sudoku;

/** Changes to a sudoku that leave it one solution. */
final class SudokuMutations {
  private SudokuMutations() {}

  /**
   * The same puzzle to a person, but not to a search: two digits or two rows of a band swap, or it
   * is transposed.
   */
  static byte[] rearranged(byte[] puzzle, Dice dice) {
    int kind = dice.between(0, 2);
    int one = dice.between(0, 8);
    int other = kind == 0 ? dice.between(0, 8) : one / 3 * 3 + dice.between(0, 2);
    IntUnaryOperator swap = index -> index == one ? other : index == other ? one : index;
    byte[] changed = new byte[Sudoku.CELLS];
    for (int cell = 0; cell < changed.length; cell++) {
      changed[cell] =
          switch (kind) {
            case 0 -> (byte) (swap.applyAsInt(puzzle[cell] - 1) + 1);
            case 1 -> puzzle[9 * swap.applyAsInt(cell / 9) + cell % 9];
            default -> puzzle[9 * (cell % 9) + cell / 9];
          };
    }
    return changed;
  }

  /**
   * Sets one clue anew, then adds and drops others until the puzzle has one solution, as the
   * judge's do.
   */
  static byte[] withNewClue(byte[] puzzle, int maxSize, Dice dice) {
    byte[] changed = puzzle.clone();
    int cell = dice.between(0, Sudoku.CELLS - 1);
    changed[cell] = (byte) dice.between(1, 9);
    if (!solvable(changed)) {
      return puzzle;
    }
    byte[] full = SudokuProbes.solution(changed);
    for (int other : dice.permutation(Sudoku.CELLS)) {
      // A blank that the new solution does not force becomes a clue, so that it is the only one.
      if (changed[other] == 0) {
        changed[other] = full[other];
        changed[other] = isForced(changed, other) ? 0 : full[other];
      }
    }
    int[] order = dice.permutation(Sudoku.CELLS);
    if (dice.percent(80)) {
      for (int other : order) {
        if (changed[other] != 0
            && other != cell
            && new Sudoku().size(changed) < maxSize
            && isForced(changed, other)) {
          changed[other] = 0;
        }
      }
    }
    return changed;
  }
}
