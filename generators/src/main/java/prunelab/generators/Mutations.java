package prunelab.generators;

import java.util.Arrays;
import prunelab.problems.grid.Grid;
import prunelab.problems.grid.Maze;

/** Small random changes that several problems share. They keep values in the given range. */
final class Mutations {
  private Mutations() {}

  /** A number near this one, or any, or one bit away. */
  static long number(long value, long min, long max, Dice dice) {
    long changed =
        switch (dice.between(0, 4)) {
          case 0 -> dice.between(min, max);
          case 1 -> dice.between(min, Math.max(min, value));
          case 2 -> value ^ 1L << dice.between(0, Long.SIZE - Long.numberOfLeadingZeros(value));
          default -> value + dice.between(-3, 3);
        };
    return Math.max(min, Math.min(max, changed));
  }

  static int number(int value, int min, int max, Dice dice) {
    return (int) number((long) value, min, max, dice);
  }

  /** Changes, adds or drops an item, or moves some weight between two, which keeps the total. */
  static long[] items(long[] items, int mostItems, long max, Dice dice) {
    long[] changed = items.clone();
    int one = dice.between(0, items.length - 1);
    int other = dice.between(0, items.length - 1);
    switch (dice.between(0, 7)) {
      case 0 -> changed[one] = number(items[one], 1, max, dice);
      case 1 -> changed[one] = items[other];
      case 2 -> {
        changed[one] = items[items.length - 1];
        changed = Arrays.copyOf(changed, Math.max(1, items.length - 1));
      }
      case 3 -> {
        if (items.length < mostItems && items[one] > 1) {
          changed = Arrays.copyOf(items, items.length + 1);
          changed[items.length] = dice.between(1, items[one] - 1);
          changed[one] -= dice.percent(50) ? changed[items.length] : 0;
        }
      }
      default -> {
        long most = Math.max(0, Math.min(items[one] - 1, max - items[other]));
        long moved =
            Math.min(most, dice.between(1, dice.percent(70) ? Math.max(3, max / 50) : max));
        changed[one] -= moved;
        changed[other] += moved;
      }
    }
    return changed;
  }

  /**
   * Swaps two cells, writes one of the letters, or drops a row or a column. That may lose a mark.
   */
  static Grid grid(Grid grid, String letters, Dice dice) {
    int kind = dice.between(0, 9);
    int row = dice.between(0, grid.height() - 1);
    int column = dice.between(0, grid.width() - 1);
    int fewerRows = kind == 0 && grid.height() > 1 ? 1 : 0;
    int fewerColumns = kind == 1 && grid.width() > 1 ? 1 : 0;
    Grid changed =
        Grid.solid(grid.height() - fewerRows, grid.width() - fewerColumns, (char) grid.cells()[0]);
    byte[] cells = changed.cells();
    for (int r = 0; r < changed.height(); r++) {
      for (int c = 0; c < changed.width(); c++) {
        cells[changed.cell(r, c)] =
            grid.cells()[grid.cell(r < row ? r : r + fewerRows, c < column ? c : c + fewerColumns)];
      }
    }
    if (kind > 5) {
      int other = grid.cell(dice.between(0, grid.height() - 1), dice.between(0, grid.width() - 1));
      cells[other] = grid.cells()[grid.cell(row, column)];
      cells[grid.cell(row, column)] = grid.cells()[other];
    } else if (kind > 1) {
      cells[grid.cell(row, column)] = (byte) letters.charAt(dice.between(0, letters.length() - 1));
    }
    return changed;
  }

  /** Changes the time or the grid. */
  static Maze maze(Maze maze, String letters, int longestTime, Dice dice) {
    return dice.percent(25)
        ? new Maze(maze.grid(), number(maze.time(), 1, longestTime, dice))
        : new Maze(grid(maze.grid(), letters, dice), maze.time());
  }
}
