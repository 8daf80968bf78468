package prunelab.problems.bone;

import prunelab.problems.grid.Grid;
import prunelab.problems.grid.Maze;
import prunelab.problems.grid.Walk;
import prunelab.search.Search;

/**
 * The {@code best} solver for a maze of up to 64 cells, which is one word. Before each step it
 * finds the cells that the rest of the path could use: those connected to the walker, less the dead
 * ends, which could be entered but not left. The path alternates colours, so both colours must have
 * enough of them, and the door must be no further than the steps left. With few cells to spare it
 * steps to the most enclosed neighbour first, which wastes the fewest (Warnsdorff's rule).
 */
final class BoneByBits {
  private final Search search;
  private final int width;
  private final int time;
  private final long notFirstColumn;
  private final long notLastColumn;
  private final long black;
  private final long open;
  private final long start;
  private final long door;
  private final char[] steps;

  static boolean suits(Grid grid) {
    return grid.height() * grid.width() <= Long.SIZE && grid.width() < Long.SIZE;
  }

  BoneByBits(Maze maze, Search search) {
    this.search = search;
    Grid grid = maze.grid();
    width = grid.width();
    time = maze.time();
    long first = 0;
    long dark = 0;
    long free = 0;
    for (int row = 0; row < grid.height(); row++) {
      first |= 1L << (row * width);
      for (int column = 0; column < width; column++) {
        dark |= ((row + column) & 1L) << (row * width + column);
        free |=
            (grid.cells()[grid.cell(row, column)] == BoneMaze.WALL ? 0L : 1L)
                << (row * width + column);
      }
    }
    notFirstColumn = ~first;
    notLastColumn = ~(first << (width - 1));
    black = dark;
    start = bitOf(grid, BoneMaze.START);
    door = bitOf(grid, BoneMaze.DOOR);
    open = free & ~start;
    steps = new char[Math.min(time, Long.SIZE)];
  }

  private static long bitOf(Grid grid, char letter) {
    int cell = grid.find(letter);
    return 1L << ((cell / grid.stride() - 1) * grid.width() + cell % grid.stride());
  }

  Walk escape() {
    boolean sameColour = ((start & black) == 0) == ((door & black) == 0);
    return sameColour == (time % 2 == 0) && time > 0 && walk(start, open, time)
        ? new Walk(BoneMaze.YES, new String(steps))
        : BoneMaze.NO;
  }

  private boolean walk(long here, long free, int left) {
    search.enter();
    long usable = usable(here, free, left);
    long own = (here & black) == 0 ? ~black : black;
    if (Long.bitCount(usable & own) < left / 2 || Long.bitCount(usable & ~own) < (left + 1) / 2) {
      return false;
    }
    long moves = around(here) & usable & (left == 1 ? door : ~door);
    while (moves != 0) {
      long next = mostEnclosed(moves, usable);
      if (left == 1 || walk(next, usable & ~next, left - 1)) {
        steps[time - left] =
            next == here << width
                ? 'D'
                : next == here >>> width ? 'U' : next == here << 1 ? 'R' : 'L';
        return true;
      }
      moves ^= next;
    }
    return false;
  }

  /** The free cells that a path to the door could use, or none if the door is out of reach. */
  private long usable(long here, long free, int left) {
    long reached = here;
    int distance = 0;
    for (long front = here; front != 0; ) {
      distance += (reached & door) == 0 ? 1 : 0;
      front = around(front & ~door) & free & ~reached;
      reached |= front;
    }
    if ((reached & door) == 0 || distance > left) {
      return 0;
    }
    for (long before = 0; reached != before; ) {
      before = reached;
      long east = (reached << 1) & notFirstColumn;
      long west = (reached >>> 1) & notLastColumn;
      long south = reached << width;
      long north = reached >>> width;
      reached &= here | door | (east & west) | (north & south) | ((east | west) & (north | south));
    }
    return reached & ~here;
  }

  private long mostEnclosed(long moves, long usable) {
    long best = 0;
    int fewest = Integer.MAX_VALUE;
    for (long left = moves; left != 0; left &= left - 1) {
      long cell = left & -left;
      int exits = Long.bitCount(around(cell) & usable & ~door);
      if (exits < fewest) {
        fewest = exits;
        best = cell;
      }
    }
    return best;
  }

  private long around(long cells) {
    return cells << width
        | cells >>> width
        | ((cells << 1) & notFirstColumn)
        | ((cells >>> 1) & notLastColumn);
  }
}
