package prunelab.problems.packing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import prunelab.search.Search;

/**
 * Divides out a factor that all items share but a few strays. A search cannot see that the others
 * fill a bin only in steps of the factor, and tries all their subsets in vain. So the strays are
 * dealt into the bins first, in every way that wastes little enough, and the room that each bin has
 * left is rounded down to whole steps.
 */
final class Factor {
  private static final int MOST_STRAYS = 12;

  private final long factor;
  private final long[] strays;

  /** The other items, divided by the factor. */
  private final long[] steps;

  private final long capacity;
  private final long[] rooms;
  private final long spare;
  private final int[] binOfStray;
  private final Search search;

  private Factor(Stock stock, long factor, long capacity, int bins, Search search) {
    this.factor = factor;
    this.capacity = capacity;
    this.search = search;
    long[] items = stock.items();
    strays = Arrays.stream(items).filter(item -> item % factor != 0).toArray();
    steps =
        Arrays.stream(items)
            .filter(item -> item % factor == 0)
            .map(item -> item / factor)
            .toArray();
    rooms = new long[bins];
    Arrays.fill(rooms, capacity);
    spare = bins * capacity - stock.total();
    binOfStray = new int[strays.length];
  }

  /** The greatest factor of all the items. */
  static long common(long[] items) {
    long common = 0;
    for (int i = 0; i < items.length && common != 1; i++) {
      common = gcd(common, items[i]);
    }
    return Math.max(1, common);
  }

  /**
   * The greatest factor with few strays, among those of two neighbours in size, or null. A factor
   * counts only if rounding to it could use up the spare room.
   */
  static @Nullable Factor find(Stock stock, long capacity, int bins, Search search) {
    long[] items = stock.items();
    long spare = bins * capacity - stock.total();
    int most = Math.min(MOST_STRAYS, items.length / 4);
    long best = 1;
    for (int kind = 1; kind < stock.kinds(); kind++) {
      long factor = gcd(stock.sizes()[kind - 1], stock.sizes()[kind]);
      if (factor > best && bins * (factor - 1) > spare) {
        search.work(items.length);
        best =
            Arrays.stream(items).filter(item -> item % factor != 0).count() <= most ? factor : best;
      }
    }
    return best == 1 ? null : new Factor(stock, best, capacity, bins, search);
  }

  /**
   * A packing, or null if there is none.
   *
   * @param packer packs items into as many bins, of the given capacity
   */
  @Nullable List<long[]> pack(BiFunction<long[], Long, @Nullable List<long[]>> packer) {
    return deal(0, 0, rooms.length * (capacity % factor), packer);
  }

  private @Nullable List<long[]> deal(
      int stray, int used, long waste, BiFunction<long[], Long, @Nullable List<long[]>> packer) {
    search.enter();
    if (stray == strays.length) {
      return waste > spare ? null : fill(packer);
    }
    for (int bin = 0; bin <= used && bin < rooms.length; bin++) {
      long room = rooms[bin];
      if (strays[stray] <= room) {
        rooms[bin] -= strays[stray];
        binOfStray[stray] = bin;
        long change = rooms[bin] % factor - room % factor;
        List<long[]> packing = deal(stray + 1, Math.max(used, bin + 1), waste + change, packer);
        rooms[bin] = room;
        if (packing != null) {
          return packing;
        }
      }
    }
    return null;
  }

  /**
   * Bins of unequal room are equal bins with a plug in each. A plug is over half a bin, so no two
   * share one, and larger than any item.
   */
  private @Nullable List<long[]> fill(BiFunction<long[], Long, @Nullable List<long[]>> packer) {
    long wide = 2 * (capacity / factor) + 1;
    long[] items = Arrays.copyOf(steps, steps.length + rooms.length);
    for (int bin = 0; bin < rooms.length; bin++) {
      items[steps.length + bin] = wide - rooms[bin] / factor;
    }
    List<long[]> plugged = packer.apply(items, wide);
    if (plugged == null) {
      return null;
    }
    List<long[]> packing = new ArrayList<>();
    for (int bin = 0; bin < rooms.length; bin++) {
      long plug = items[steps.length + bin];
      int at = 0;
      while (Arrays.stream(plugged.get(at)).noneMatch(item -> item == plug)) {
        at++;
      }
      LongStream.Builder content = LongStream.builder();
      Arrays.stream(plugged.remove(at))
          .filter(item -> item != plug)
          .forEach(item -> content.add(item * factor));
      for (int stray = 0; stray < strays.length; stray++) {
        if (binOfStray[stray] == bin) {
          content.add(strays[stray]);
        }
      }
      packing.add(content.build().toArray());
    }
    packing.removeIf(bin -> bin.length == 0);
    return packing;
  }

  private static long gcd(long a, long b) {
    return b == 0 ? a : gcd(b, a % b);
  }
}
