package prunelab.generators.models;

import java.util.ArrayList;
import java.util.List;
import prunelab.problems.grid.Grid;

/** A cell of a grid, by row and column. */
record Spot(int row, int column) {
  /** The cells with any of these letters. */
  static List<Spot> all(Grid grid, String letters) {
    List<Spot> spots = new ArrayList<>();
    for (int row = 0; row < grid.height(); row++) {
      for (int column = 0; column < grid.width(); column++) {
        spots.add(new Spot(row, column));
      }
    }
    return spots.stream().filter(spot -> letters.indexOf(spot.letterIn(grid)) >= 0).toList();
  }

  /** Just outside the grid, that is a wall. */
  char letterIn(Grid grid) {
    return (char) grid.cells()[grid.cell(row, column)];
  }

  /** Down, right, up and left, which is the posts' order. */
  List<Spot> neighbours() {
    return List.of(
        new Spot(row + 1, column),
        new Spot(row, column + 1),
        new Spot(row - 1, column),
        new Spot(row, column - 1));
  }
}
