package prunelab.problems.packing;

import java.util.ArrayList;
import java.util.List;

/**
 * Martello and Toth's reduction. If no set of items fills the room beside an item better than the
 * largest single one, some best packing has those two alone in a bin: the single item can change
 * places with whatever else is there.
 */
final class Dominance {
  private Dominance() {}

  /** Takes such bins out of the stock. */
  static List<long[]> takeBins(Stock stock, long capacity) {
    List<long[]> bins = new ArrayList<>();
    long[] sizes = stock.sizes();
    int[] counts = stock.counts();
    for (int kind = 0; kind < sizes.length; kind++) {
      while (counts[kind] > 0) {
        counts[kind]--;
        long room = capacity - sizes[kind];
        int mate = stock.firstWithin(room);
        while (mate < sizes.length && counts[mate] == 0) {
          mate++;
        }
        if (mate == sizes.length) {
          bins.add(new long[] {sizes[kind]});
        } else if (sizes[mate] == room || twoSmallest(stock) > room) {
          counts[mate]--;
          bins.add(new long[] {sizes[kind], sizes[mate]});
        } else {
          counts[kind]++;
          break;
        }
      }
    }
    return bins;
  }

  private static long twoSmallest(Stock stock) {
    long sum = 0;
    int wanted = 2;
    for (int kind = stock.kinds() - 1; kind >= 0 && wanted > 0; kind--) {
      int copies = Math.min(wanted, stock.counts()[kind]);
      sum += copies * stock.sizes()[kind];
      wanted -= copies;
    }
    return wanted > 0 ? Long.MAX_VALUE : sum;
  }
}
