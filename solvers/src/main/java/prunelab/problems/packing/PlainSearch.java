package prunelab.problems.packing;

import prunelab.search.Memo;

/** Bin completion for the largest item first, with a memo of the remainders that have failed. */
final class PlainSearch extends BinCompletion {
  private static final int MOST_REMEMBERED = 1 << 22;
  private static final long KEY_RANGE = 1L << 62;

  /** The counts and the bins left, as digits of two numbers. All zero if they do not fit. */
  private final long[] highPlace;

  private final long[] lowPlace;
  private final boolean keyFits;
  private final Memo failed = new Memo();
  private int remembered;

  PlainSearch(Stock stock, long capacity, int bins, Budget budget) {
    super(stock.copy(), capacity, budget);
    highPlace = new long[stock.kinds()];
    lowPlace = new long[stock.kinds()];
    long high = 1;
    long low = bins + 1L;
    int kind = 0;
    for (; kind < stock.kinds(); kind++) {
      int base = stock.counts()[kind] + 1;
      if (low <= KEY_RANGE / base) {
        lowPlace[kind] = low;
        low *= base;
      } else if (high <= KEY_RANGE / base) {
        highPlace[kind] = high;
        high *= base;
      } else {
        break;
      }
    }
    keyFits = kind == stock.kinds();
  }

  @Override
  boolean pack(int bins, long total) {
    if (total == 0) {
      return true;
    }
    long high = keyFits ? stock.weigh(highPlace) : 0;
    long low = keyFits ? stock.weigh(lowPlace) + bins : 0;
    if (failed.get(high, low) != Memo.ABSENT) {
      return false;
    }
    int largest = 0;
    while (stock.counts()[largest] == 0) {
      largest++;
    }
    if (open(largest, bins, total)) {
      return true;
    }
    if (keyFits && remembered++ < MOST_REMEMBERED) {
      failed.put(high, low, 0);
    }
    return false;
  }
}
