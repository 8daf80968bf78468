package prunelab.problems.queens;

import java.util.Arrays;
import prunelab.search.Search;

/**
 * Counts the ways to fill the free rows, without the unpredictable branches that make up most of
 * plain backtracking's time. Each row has a batch of partial boards. One pass gives every board of
 * a batch its next queen, always writes both the child and the rest, and only moves the write
 * positions if they are worth keeping. A child is worth keeping if the next two rows still have a
 * free square. A node is one queen placed.
 */
final class RowBatches {
  private static final int BATCH = 256;

  /**
   * A board is three words: the attacked columns with the squares still to try, and the two
   * diagonals.
   */
  private static final int WIDTH = 3;

  private static final int ROOM = 2 * BATCH * WIDTH;

  private final Search search;
  private final int[] open;
  private final int[] rowAt;
  private final long[][] batches;
  private final int[] filled;
  private int rows;
  private long count;

  /** Takes the open squares of each row, and which rows have their queen already. */
  RowBatches(int[] openByRow, boolean[] taken, Search search) {
    this.search = search;
    open = new int[taken.length];
    rowAt = new int[taken.length];
    int[] ranked = new int[taken.length];
    for (int row = 0; row < ranked.length; row++) {
      // Rows with few open squares come first, and of those the central ones, which attack the
      // most.
      ranked[row] =
          (12 * Integer.bitCount(openByRow[row]) + Math.abs(4 * row - 2 * ranked.length + 3)) << 8
              | row;
    }
    Arrays.sort(ranked);
    for (int rank : ranked) {
      int row = rank & 0xff;
      if (!taken[row]) {
        open[rows] = openByRow[row];
        rowAt[rows++] = row;
      }
    }
    batches = new long[rows][ROOM];
    filled = new int[rows];
  }

  long completions() {
    if (rows == 0 || open[0] == 0) {
      return rows == 0 ? 1 : 0;
    }
    batches[0][0] = open[0];
    filled[0] = WIDTH;
    for (int row = 0; row < rows; row++) {
      drain(row, 0);
    }
    return count;
  }

  /** Works on a row until its batch is no longer than {@code rest}. */
  private void drain(int row, int rest) {
    if (row == rows - 1) {
      // One column is left, so each board that got here has exactly one completion.
      count += filled[row] / WIDTH;
      filled[row] = 0;
      return;
    }
    while (filled[row] > rest) {
      if (filled[row + 1] + filled[row] > ROOM - WIDTH) {
        drain(row + 1, Math.min(ROOM / 4, ROOM - WIDTH - filled[row]));
      }
      pass(row);
    }
  }

  private void pass(int row) {
    long[] boards = batches[row];
    long[] children = batches[row + 1];
    int end = filled[row];
    int kept = 0;
    int born = filled[row + 1];
    int here = rowAt[row];
    int next = rowAt[row + 1];
    int later = rowAt[Math.min(row + 2, rows - 1)];
    int laterOpen = open[Math.min(row + 2, rows - 1)];
    int nextOpen = open[row + 1];
    search.enterMany(end / WIDTH);
    for (int at = 0; at < end; at += WIDTH) {
      long squares = boards[at];
      long rising = boards[at + 1];
      long falling = boards[at + 2];
      long queen = squares & -squares;
      boards[kept + 2] = falling;
      boards[kept + 1] = rising;
      boards[kept] = squares - queen;
      kept += ((int) (queen - squares) >> 31) & WIDTH;
      long columns = squares >>> 32 | queen;
      rising |= queen << here;
      falling |= queen << (31 - here);
      int free = nextOpen & ~(int) (columns | rising >>> next | falling >>> (31 - next));
      children[born + 2] = falling;
      children[born + 1] = rising;
      children[born] = columns << 32 | free;
      int freeLater = laterOpen & ~(int) (columns | rising >>> later | falling >>> (31 - later));
      born += ((-free & -freeLater) >> 31) & WIDTH;
    }
    filled[row] = kept;
    filled[row + 1] = born;
  }
}
