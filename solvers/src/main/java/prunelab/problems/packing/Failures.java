package prunelab.problems.packing;

import prunelab.search.Memo;

/**
 * The remainders of a stock that are known not to fit. A remainder's counts and its number of bins
 * are the digits of an exact 124-bit key. If they do not fit one, nothing is remembered.
 */
final class Failures {
  private static final int MOST_REMEMBERED = 1 << 22;
  private static final long KEY_RANGE = 1L << 62;

  private final long[] highPlace;
  private final long[] lowPlace;
  private final Memo memo = new Memo();
  private final boolean keysFit;
  private int remembered;

  Failures(Stock stock, int mostBins) {
    highPlace = new long[stock.kinds()];
    lowPlace = new long[stock.kinds()];
    long high = 1;
    long low = mostBins + 1L;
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
    keysFit = kind == stock.kinds();
  }

  boolean contains(Stock stock, int bins) {
    return remembered > 0
        && memo.get(stock.weigh(highPlace), stock.weigh(lowPlace) + bins) != Memo.ABSENT;
  }

  /** Remembers a remainder that it does not contain. */
  void add(Stock stock, int bins) {
    if (keysFit && remembered < MOST_REMEMBERED) {
      remembered++;
      memo.put(stock.weigh(highPlace), stock.weigh(lowPlace) + bins, 0);
    }
  }
}
