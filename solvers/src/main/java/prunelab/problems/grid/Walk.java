package prunelab.problems.grid;

import static prunelab.search.WrongAnswerException.require;

import prunelab.search.Solution;

/**
 * An answer, and the walk that proves it.
 *
 * @param witness one of {@link Grid#DIRECTIONS} for each step; empty where there is no walk
 */
public record Walk(String answer, String witness) implements Solution {
  /** For checkers: the cells after each step, none of which may be a wall. */
  public int[] replay(Grid grid, char start, char wall) {
    int[] path = new int[witness.length()];
    int cell = grid.find(start);
    for (int i = 0; i < path.length; i++) {
      int direction = Grid.DIRECTIONS.indexOf(witness.charAt(i));
      require(direction >= 0, "a step has no direction");
      cell += grid.steps()[direction];
      require(grid.cells()[cell] != wall, "the walk hits a wall");
      path[i] = cell;
    }
    return path;
  }
}
