package prunelab.problems.sudoku;

import prunelab.search.Solution;

/**
 * A completed grid, or none. Any completion is right, so the objective value says only which.
 *
 * @param digits 81 digits from 1 to 9, row by row; empty if there is no solution
 */
public record Filling(byte[] digits) implements Solution {
  static final Filling NONE = new Filling(new byte[0]);

  public boolean exists() {
    return digits.length > 0;
  }

  @Override
  public String answer() {
    return exists() ? "solvable" : "no solution";
  }

  @Override
  public String output() {
    return exists() ? Sudoku.spell(digits) : answer();
  }
}
