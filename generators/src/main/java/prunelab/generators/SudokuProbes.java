package prunelab.generators;

import prunelab.problems.sudoku.Sudoku;

/** What the sudoku families and mutations ask the solver. */
final class SudokuProbes {
  private static final Sudoku SUDOKU = new Sudoku();

  private SudokuProbes() {}

  static boolean isForced(byte[] puzzle, int cell) {
    byte[] other = puzzle.clone();
    for (byte digit = 1; digit <= 9; digit++) {
      other[cell] = digit;
      if (digit != puzzle[cell] && solvable(other)) {
        return false;
      }
    }
    return true;
  }

  /** A second solution would differ from the first in some blank. */
  static boolean hasOneSolution(byte[] puzzle) {
    byte[] solution = solution(puzzle);
    if (solution.length == 0) {
      return false;
    }
    byte[] filled = puzzle.clone();
    for (int cell = 0; cell < filled.length; cell++) {
      filled[cell] = solution[cell];
      if (puzzle[cell] == 0 && !isForced(filled, cell)) {
        return false;
      }
    }
    return true;
  }

  static boolean solvable(byte[] grid) {
    return solution(grid).length > 0;
  }

  static byte[] solution(byte[] grid) {
    return Best.solution(SUDOKU, grid).digits();
  }
}
