package prunelab.problems.packing;

import java.util.ArrayList;
import java.util.List;
import prunelab.search.IntList;

/**
 * A search that fills one whole bin at a time (Korf's bin completion). It opens a bin with one
 * item, and tries every undominated way to complete it within the waste that the remaining bins
 * allow.
 *
 * <p>A completion is dominated if an item left outside could replace one smaller item, or all
 * smaller items, of the bin: swapping them turns any packing into another (Martello and Toth). Both
 * tests come down to a bound on the bin's waste.
 */
abstract class BinCompletion {
  final Stock stock;
  final long capacity;
  final Budget budget;

  /** The bins of the packing that was found, last first. */
  final List<int[]> packed = new ArrayList<>();

  private final long[] sizes;
  private final int[] counts;
  private final IntList chosen = new IntList();

  BinCompletion(Stock stock, long capacity, Budget budget) {
    this.stock = stock;
    this.capacity = capacity;
    this.budget = budget;
    sizes = stock.sizes();
    counts = stock.counts();
  }

  /** Whether what is left, of this total size, fits into so many bins. */
  abstract boolean pack(int bins, long total);

  /** Opens a bin with an item of this kind, and calls {@link #pack} after each completion. */
  final boolean open(int kind, int bins, long total) {
    int start = chosen.size();
    counts[kind]--;
    chosen.add(kind);
    long rest = total - sizes[kind];
    boolean done =
        complete(
            new Bin(bins, total, start), 0, capacity - sizes[kind], bins * capacity - total, rest);
    chosen.removeLast();
    counts[kind]++;
    return done;
  }

  /** The bin being filled: what was left when it was opened, and where its items start. */
  private record Bin(int bins, long total, int start) {}

  /**
   * Adds items from kind {@code from} on, which weigh {@code supply}, until at most {@code waste}
   * is free.
   */
  private boolean complete(Bin bin, int from, long room, long waste, long supply) {
    budget.enter(sizes.length >> 2);
    long allowed = waste;
    long passed = Long.MAX_VALUE;
    long left = supply;
    for (int kind = from; kind < sizes.length && room > 0; kind++) {
      if (allowed < 0 || room - left > allowed) {
        return false;
      }
      long size = sizes[kind];
      if (counts[kind] > 0 && size <= room) {
        counts[kind]--;
        chosen.add(kind);
        // With more waste than this, the item that we passed could replace this one.
        boolean done =
            complete(bin, kind, room - size, Math.min(allowed, passed - size - 1), left - size);
        chosen.removeLast();
        counts[kind]++;
        if (done) {
          return true;
        }
        // Whatever fills the room instead must outweigh this item, or the item could replace it
        // all.
        allowed = Math.min(allowed, room - size - 1);
        passed = size;
      }
      left -= size * counts[kind];
    }
    if (room > allowed || !pack(bin.bins - 1, bin.total - (capacity - room))) {
      return false;
    }
    int[] content = new int[chosen.size() - bin.start];
    for (int i = 0; i < content.length; i++) {
      content[i] = chosen.get(bin.start + i);
    }
    packed.add(content);
    return true;
  }
}
