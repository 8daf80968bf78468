package prunelab.problems.queens;

import static prunelab.problems.queens.QueensTechnique.BITMASKS;
import static prunelab.problems.queens.QueensTechnique.LOWEST_BIT;
import static prunelab.problems.queens.QueensTechnique.MIRROR;

import prunelab.search.Search;

/** The post's backtracking, one queen for each row. Time is at most O(n!), and space is O(n). */
final class QueensSearch {
  private final Search search;
  private final int side;
  private final int[] columnOf;

  QueensSearch(int side, Search search) {
    this.search = search;
    this.side = side;
    columnOf = new int[side];
  }

  long placements() {
    search.enter(0);
    long count = 0;
    for (int column = 0; column < side; column++) {
      int mirrored = side - 1 - column;
      if (search.uses(MIRROR) && column > mirrored) {
        // Each placement that starts here is the mirror image of one that was counted twice.
        search.cut(MIRROR, 0);
        continue;
      }
      count += (search.uses(MIRROR) && column < mirrored ? 2 : 1) * put(0, column, 0, 0, 0);
    }
    return count;
  }

  /** The masks hold this row's squares that are attacked from above and along the two diagonals. */
  private long fill(int row, int columns, int rising, int falling) {
    search.enter(row);
    if (row == side) {
      search.found();
      return 1;
    }
    int free = ~(columns | rising | falling) & ((1 << side) - 1);
    long count = 0;
    if (search.uses(LOWEST_BIT)) {
      // The set bits are the free squares, in the same order, so the attacked ones need no look.

      for (; free != 0; free &= free - 1) {
        count += put(row, Integer.numberOfTrailingZeros(free), columns, rising, falling);
      }
      return count;
    }
    for (int column = 0; column < side; column++) {
      // A bit of the masks says what a pass over the queens above would find.
      if (search.uses(BITMASKS) ? (free & (1 << column)) != 0 : isSafe(row, column)) {
        count += put(row, column, columns, rising, falling);
      }
    }
    return count;
  }

  private long put(int row, int column, int columns, int rising, int falling) {
    if (!search.tries(row, "%d", column + 1)) {
      return 0;
    }
    if (!search.uses(BITMASKS)) {
      columnOf[row] = column;
      return fill(row + 1, 0, 0, 0);
    }
    // One row down, each diagonal attack has moved one square sideways.
    int queen = 1 << column;
    return fill(row + 1, columns | queen, (rising | queen) << 1, (falling | queen) >>> 1);
  }

  private boolean isSafe(int row, int column) {
    for (int above = 0; above < row; above++) {
      int offset = Math.abs(columnOf[above] - column);
      if (offset == 0 || offset == row - above) {
        return false;
      }
    }
    return true;
  }
}
