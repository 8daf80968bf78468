package prunelab.problems.queens;

import prunelab.search.Search;

/**
 * Counts the ways to fill the free rows, without the unpredictable branches that make up most of
 * plain backtracking's time. Each row has a batch of partial boards. One pass gives every board of
 * a batch its next queen, always writes both the child and the rest, and only moves the write
 * positions if they are worth keeping. A node is one queen placed.
 */
final class RowBatches {
  private static final int BATCH = 128;

  /** A board is the attacked columns, the two attacked diagonals, and the squares still to try. */
  private static final int WIDTH = 4;

  private static final int ROOM = 2 * BATCH * WIDTH;

  private final Search search;
  private final int[] open;
  private final int[] gap;
  private final int[][] batches;
  private final int[] filled;
  private int rows;
  private long count;

  /** Takes the open squares of each row, and which rows have their queen already. */
  RowBatches(int[] openByRow, boolean[] taken, Search search) {
    this.search = search;
    open = new int[taken.length];
    gap = new int[taken.length];
    for (int row = 0, previous = 0; row < taken.length; row++) {
      if (!taken[row]) {
        open[rows] = openByRow[row];
        gap[rows++] = row - previous;
        previous = row;
      }
    }
    batches = new int[rows][ROOM];
    filled = new int[rows];
  }

  long completions() {
    if (rows == 0 || open[0] == 0) {
      return rows == 0 ? 1 : 0;
    }
    batches[0][3] = open[0];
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
    int[] boards = batches[row];
    int[] children = batches[row + 1];
    int end = filled[row];
    int kept = 0;
    int born = filled[row + 1];
    int shift = gap[row + 1];
    int nextOpen = open[row + 1];
    search.enter(end / WIDTH);
    for (int at = 0; at < end; at += WIDTH) {
      int columns = boards[at];
      int rising = boards[at + 1];
      int falling = boards[at + 2];
      int free = boards[at + 3];
      int queen = free & -free;
      boards[kept] = columns;
      boards[kept + 1] = rising;
      boards[kept + 2] = falling;
      boards[kept + 3] = free ^ queen;
      kept += (-(free ^ queen) >>> 31) * WIDTH;
      columns |= queen;
      rising = (rising | queen) << shift;
      falling = (falling | queen) >>> shift;
      free = nextOpen & ~(columns | rising | falling);
      children[born] = columns;
      children[born + 1] = rising;
      children[born + 2] = falling;
      children[born + 3] = free;
      born += (-free >>> 31) * WIDTH;
    }
    filled[row] = kept;
    filled[row + 1] = born;
  }
}
