package prunelab.problems.packing;

import java.util.ArrayList;
import java.util.List;
import prunelab.search.IntList;

/**
 * Finds the most valuable bins by branch and bound. The bound is a table that ignores conflicts and
 * rounds sizes down to a grid, so it is never too low and suits any capacity.
 */
final class Knapsack {
  private static final int GRID_BITS = 11;

  private final Stock stock;
  private final long capacity;
  private final Conflicts conflicts;
  private final Budget budget;
  private final int shift;

  /** The most that the kinds from one on can be worth in so many cells of the grid. */
  private final long[][] ceiling;

  private final int[] shutOut;
  private final IntList chosen = new IntList();
  private long[] prices = {};
  private long toBeat;
  private long nodesLeft;
  private int[] best = {};

  /** The bins that {@link #solve} found, at most one for each largest item. */
  final List<Column> found = new ArrayList<>();

  Knapsack(Stock stock, long capacity, Conflicts conflicts, Budget budget) {
    this.stock = stock;
    this.capacity = capacity;
    this.conflicts = conflicts;
    this.budget = budget;
    shift = Math.max(0, Long.SIZE - Long.numberOfLeadingZeros(capacity) - GRID_BITS);
    ceiling = new long[stock.kinds() + 1][cells(capacity) + 1];
    shutOut = new int[stock.kinds()];
  }

  /**
   * Looks for bins that are worth more than {@code least}, and returns a worth that no bin exceeds.
   * No price may be negative.
   *
   * @param patience the nodes to spend on each largest item, before settling for the table's bound
   */
  long solve(long[] prices, long least, long patience) {
    this.prices = prices;
    fillCeiling();
    found.clear();
    long most = least;
    for (int kind = stock.kinds() - 1; kind >= 0; kind--) {
      toBeat = least;
      nodesLeft = patience;
      if (prices[kind] > 0) {
        take(kind, 1, capacity, 0);
      }
      if (toBeat > least) {
        found.add(Column.bin(best));
      }
      most =
          Math.max(
              most,
              nodesLeft > 0
                  ? toBeat
                  : prices[kind] + ceiling[kind][cells(capacity - stock.sizes()[kind])]);
    }
    return most;
  }

  private void fillCeiling() {
    for (int kind = stock.kinds() - 1; kind >= 0; kind--) {
      long[] row = ceiling[kind];
      System.arraycopy(ceiling[kind + 1], 0, row, 0, row.length);
      long price = prices[kind];
      int size = cells(stock.sizes()[kind]);
      long copies = price > 0 ? Math.min(stock.counts()[kind], capacity / stock.sizes()[kind]) : 0;
      // Batches of 1, 2, 4 and so on add up to any number of copies.
      for (long batch = 1; copies > 0; copies -= batch, batch = Math.min(2 * batch, copies)) {
        budget.spend(row.length);
        int width = (int) (batch * size);
        long worth = batch * price;
        for (int room = row.length - 1; room >= width; room--) {
          row[room] = Math.max(row[room], row[room - width] + worth);
        }
      }
    }
  }

  /** Adds this copy of a kind to a bin, and then tries more copies and smaller kinds. */
  private void take(int kind, int copy, long roomBefore, long worthBefore) {
    long room = roomBefore - stock.sizes()[kind];
    long worth = worthBefore + prices[kind];
    int cells = cells(room);
    budget.enter(0);
    nodesLeft--;
    chosen.add(kind);
    conflicts.tally(kind, 1, shutOut);
    if (worth > toBeat) {
      toBeat = worth;
      best = chosen.reversed();
    }
    int first = Math.max(copy < stock.counts()[kind] ? kind : kind + 1, stock.firstWithin(room));
    int next = first;
    for (; next < stock.kinds() && nodesLeft > 0 && worth + ceiling[next][cells] > toBeat; next++) {
      if (prices[next] > 0 && shutOut[next] == 0) {
        int copies = next == kind ? copy + 1 : 1;
        int rest = copies < stock.counts()[next] ? next : next + 1;
        if (worth + prices[next] + ceiling[rest][cells(room - stock.sizes()[next])] > toBeat) {
          take(next, copies, room, worth);
        }
      }
    }
    budget.spend(4L * (next - first));
    conflicts.tally(kind, -1, shutOut);
    chosen.removeLast();
  }

  private int cells(long size) {
    return (int) (size >> shift);
  }
}
