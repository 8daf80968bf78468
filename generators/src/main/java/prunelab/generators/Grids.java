package prunelab.generators;

import java.util.stream.IntStream;
import prunelab.input.Parameter;
import prunelab.problems.grid.Grid;
import prunelab.search.IntList;

/** The random grids that the three grid problems start from. */
final class Grids {
  static final byte OPEN = '.';
  static final Parameter LOOPS =
      new Parameter(
          "loops", 10, 0, 100, "The share of inner walls that are taken out again, in percent");

  private Grids() {}

  static Parameter walls(int byDefault) {
    return new Parameter(
        "walls", byDefault, 0, 100, "The share of cells that are wall, in percent");
  }

  /** Each cell is wall with the given chance. */
  static Grid scattered(int side, char wall, int percent, Dice dice) {
    return opened(Grid.solid(side, side, wall), 100 - percent, dice);
  }

  /** Corridors one cell wide, dug by a random depth-first walk, and then some walls taken out. */
  static Grid corridors(int side, char wall, int loops, Dice dice) {
    Grid grid = Grid.solid(side, side, wall);
    byte[] cells = grid.cells();
    int[] steps = grid.steps();
    IntList trail = new IntList();
    trail.add(grid.cell(0, 0));
    cells[grid.cell(0, 0)] = OPEN;
    while (trail.size() > 0) {
      int cell = trail.removeLast();
      for (int step : dice.shuffle(steps)) {
        if (isInside(grid, cell + step)
            && isInside(grid, cell + 2 * step)
            && cells[cell + 2 * step] == wall) {
          cells[cell + step] = OPEN;
          cells[cell + 2 * step] = OPEN;
          trail.add(cell);
          trail.add(cell + 2 * step);
          break;
        }
      }
    }
    return opened(grid, loops, dice);
  }

  /**
   * Puts each letter on a cell of its own in the top rows: an open one, or a wall if none turns up.
   */
  static Grid mark(Grid grid, int rows, String letters, Dice dice) {
    byte[] cells = grid.cells();
    byte wall = cells[0];
    for (char letter :
        letters.substring(0, Math.min(letters.length(), rows * grid.width())).toCharArray()) {
      int cell;
      int tries = 0;
      do {
        cell = grid.cell(dice.between(0, rows - 1), dice.between(0, grid.width() - 1));
      } while (cells[cell] != OPEN && (cells[cell] != wall || ++tries < 100));
      cells[cell] = (byte) letter;
    }
    return grid;
  }

  static int openCells(Grid grid) {
    return (int)
        IntStream.range(0, grid.cells().length).filter(cell -> grid.cells()[cell] == OPEN).count();
  }

  static boolean hasSides(Grid grid, int shortest, int longest) {
    return Math.min(grid.height(), grid.width()) >= shortest && grid.side() <= longest;
  }

  static boolean isInside(Grid grid, int cell) {
    return cell >= grid.cell(0, 0)
        && cell < grid.cell(grid.height(), 0)
        && cell % grid.stride() < grid.width();
  }

  private static Grid opened(Grid grid, int percent, Dice dice) {
    for (int row = 0; row < grid.height(); row++) {
      for (int column = 0; column < grid.width(); column++) {
        if (dice.percent(percent)) {
          grid.cells()[grid.cell(row, column)] = OPEN;
        }
      }
    }
    return grid;
  }
}
