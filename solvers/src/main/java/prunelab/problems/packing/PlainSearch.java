package prunelab.problems.packing;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import prunelab.search.IntList;

/**
 * A search that fills one whole bin at a time (Korf's bin completion). It opens a bin with the
 * largest item, and tries every undominated way to complete it within the waste that the remaining
 * bins allow. It remembers the remainders that have failed.
 *
 * <p>A completion is dominated if an item left outside could replace one smaller item, or all
 * smaller items, of the bin: swapping them turns any packing into another (Martello and Toth). Both
 * tests come down to a bound on the bin's waste.
 */
final class PlainSearch {
  private final Stock stock;
  private final long capacity;
  private final Failures failures;
  private final Budget budget;

  /** The bins of the packing that was found, last first. */
  private final List<long[]> packed = new ArrayList<>();

  private final long[] sizes;
  private final int[] counts;
  private final IntList chosen = new IntList();

  private PlainSearch(Stock stock, long capacity, Failures failures, Budget budget) {
    this.failures = failures;
    this.stock = stock;
    this.capacity = capacity;
    this.budget = budget;
    sizes = stock.sizes();
    counts = stock.counts();
  }

  /** A packing into at most so many bins, or null. */
  static @Nullable List<long[]> pack(Stock stock, long capacity, int bins, Budget budget) {
    return pack(stock, capacity, bins, new Failures(stock, Math.max(0, bins)), budget);
  }

  /** The same, with the failures of earlier attempts. */
  static @Nullable List<long[]> pack(
      Stock stock, long capacity, int bins, Failures failures, Budget budget) {
    PlainSearch search = new PlainSearch(stock.copy(), capacity, failures, budget);
    long total = stock.total();
    return total <= bins * capacity && search.fits(bins, total) ? search.packed : null;
  }

  /** Whether what is left, of this total size, fits into so many bins. */
  private boolean fits(int bins, long total) {
    if (total == 0 || failures.contains(stock, bins)) {
      return total == 0;
    }
    if (open(stock.largest(), bins, total)) {
      return true;
    }
    failures.add(stock, bins);
    return false;
  }

  private boolean open(int kind, int bins, long total) {
    int start = chosen.size();
    counts[kind]--;
    chosen.add(kind);
    long rest = total - sizes[kind];
    boolean done =
        complete(
            new OpenBin(bins, total, start),
            0,
            capacity - sizes[kind],
            bins * capacity - total,
            rest);
    chosen.removeLast();
    counts[kind]++;
    return done;
  }

  /** The bin being filled: what was left when it was opened, and where its items start. */
  private record OpenBin(int bins, long total, int start) {}

  /**
   * Adds items from kind {@code from} on, which weigh {@code supply}, until at most {@code waste}
   * is free.
   */
  private boolean complete(OpenBin bin, int from, long room, long waste, long supply) {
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
    if (room > allowed || !fits(bin.bins - 1, bin.total - (capacity - room))) {
      return false;
    }
    long[] content = new long[chosen.size() - bin.start];
    for (int i = 0; i < content.length; i++) {
      content[i] = sizes[chosen.get(bin.start + i)];
    }
    packed.add(content);
    return true;
  }
}
