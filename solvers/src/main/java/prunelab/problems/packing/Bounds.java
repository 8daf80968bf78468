package prunelab.problems.packing;

/**
 * Quick lower bounds on the number of bins, from sizes that are rounded so that no bin overflows.
 */
final class Bounds {
  private static final int MOST_PARTS = 12;

  private Bounds() {}

  static int binsNeeded(Stock stock, long capacity) {
    int needed = ignoringSmallItems(stock, capacity);
    long[] prices = new long[stock.kinds()];
    for (int parts = 1; parts <= MOST_PARTS; parts++) {
      // Fekete and Schepers: an item that is over j of k + 1 parts of a bin counts as j of k parts.
      for (int kind = 0; kind < prices.length; kind++) {
        long scaled = stock.sizes()[kind] * (parts + 1);
        long whole = scaled / capacity;
        prices[kind] = whole * (whole * capacity == scaled ? parts : parts + 1);
      }
      needed = Math.max(needed, new Prices(prices, parts * (parts + 1L)).binsNeeded(stock));
    }
    return needed;
  }

  /**
   * Martello and Toth's L2: drop the items below some size, and an item that leaves less room than
   * that has a whole bin to itself.
   */
  private static int ignoringSmallItems(Stock stock, long capacity) {
    long[] sizes = stock.sizes();
    long total = stock.total();
    long most = total;
    int large = 0;
    for (int small = sizes.length - 1; small >= 0 && 2 * sizes[small] <= capacity; small--) {
      for (; sizes[large] > capacity - sizes[small]; large++) {
        total += (capacity - sizes[large]) * stock.counts()[large];
      }
      most = Math.max(most, total);
      total -= sizes[small] * stock.counts()[small];
    }
    return (int) ((most + capacity - 1) / capacity);
  }
}
