package prunelab.problems.packing;

import java.util.ArrayList;
import java.util.List;
import prunelab.search.IntList;

/**
 * Finds the most valuable bins, exactly. It keeps the loads that are worth more than every lighter
 * one (Nemhauser and Ullmann), so it works for any capacity.
 */
final class Knapsack {
  private static final int NONE = -1;

  /** Beyond this the relaxation costs more than it can save. */
  private static final int MOST_LINKS = 1 << 23;

  /** A state is three longs: its load, its value, and the link to its items. */
  private static final int WIDTH = 3;

  private long[] states = new long[WIDTH * 64];
  private long[] merged = new long[WIDTH * 64];
  private int length;

  /** Pairs of an item's kind and the link to the items before it. */
  private final IntList links = new IntList();

  /** Returns the best value. No price may be negative. */
  long solve(Stock stock, long capacity, long[] prices, Budget budget) {
    links.clear();
    states[0] = 0;
    states[1] = 0;
    states[2] = NONE;
    length = WIDTH;
    for (int kind = 0; kind < stock.kinds(); kind++) {
      long size = stock.sizes()[kind];
      for (long copies = Math.min(stock.counts()[kind], capacity / size);
          copies > 0 && prices[kind] > 0;
          copies--) {
        budget.spend(links.size() > MOST_LINKS ? Long.MAX_VALUE / 2 : 2L * length);
        add(kind, size, prices[kind], capacity);
      }
    }
    return states[length - WIDTH + 1];
  }

  /** The most valuable bins, best first, as far as they are worth more than {@code least}. */
  List<int[]> best(int most, long least) {
    List<int[]> bins = new ArrayList<>();
    IntList kinds = new IntList();
    for (int at = length - WIDTH;
        at > 0 && bins.size() < most && states[at + 1] > least;
        at -= WIDTH) {
      kinds.clear();
      for (int link = (int) states[at + 2]; link != NONE; link = links.get(link + 1)) {
        kinds.add(links.get(link));
      }
      bins.add(kinds.reversed());
    }
    return bins;
  }

  /** Merges the states without the item and those with it, by load. */
  private void add(int kind, long size, long price, long capacity) {
    if (merged.length < 2 * length) {
      merged = new long[4 * length];
    }
    long[] old = states;
    long[] out = merged;
    int written = 0;
    int without = 0;
    long best = -1;
    for (int with = 0; ; with += WIDTH) {
      long load = with < length && old[with] + size <= capacity ? old[with] + size : Long.MAX_VALUE;
      for (; without < length && old[without] <= load; without += WIDTH) {
        if (old[without + 1] > best) {
          best = old[without + 1];
          out[written++] = old[without];
          out[written++] = best;
          out[written++] = old[without + 2];
        }
      }
      if (load == Long.MAX_VALUE) {
        break;
      }
      if (old[with + 1] + price > best) {
        best = old[with + 1] + price;
        written -= out[written - WIDTH] == load ? WIDTH : 0;
        out[written++] = load;
        out[written++] = best;
        out[written++] = links.size();
        links.add(kind);
        links.add((int) old[with + 2]);
      }
    }
    merged = old;
    states = out;
    length = written;
  }
}
