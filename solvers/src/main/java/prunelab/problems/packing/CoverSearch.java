package prunelab.problems.packing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import prunelab.search.IntList;

/**
 * Packing as exact cover. With little room to spare, few bins are full enough to be used. This
 * search lists them all, and always places the item that is in the fewest of those still possible.
 */
final class CoverSearch {
  private static final int MOST_BINS_A_KIND = 32;

  /** The kinds in a bin, ascending, and the room that they leave. */
  private record Bin(int[] kinds, long waste) {}

  private final Stock stock;
  private final long capacity;
  private final Budget budget;
  private final List<Bin> listed = new ArrayList<>();
  private final IntList chosen = new IntList();

  CoverSearch(Stock stock, long capacity, Budget budget) {
    this.stock = stock.copy();
    this.capacity = capacity;
    this.budget = budget;
  }

  /** A packing into at most so many bins, or null. Gives up at once if the list grows long. */
  @Nullable List<long[]> pack(int bins) {
    long spare = bins * capacity - stock.total();
    list(stock.kinds() - 1, capacity, spare, stock.total());
    return cover(listed.toArray(new Bin[0]), listed.size(), spare);
  }

  /** Lists the ways to go on with kinds up to {@code last}, which weigh {@code supply}. */
  private void list(int last, long room, long spare, long supply) {
    budget.enter(0);
    if (room <= spare && chosen.size() > 0) {
      listed.add(new Bin(chosen.reversed(), room));
      if (listed.size() > MOST_BINS_A_KIND * stock.kinds()) {
        throw new Budget.Spent();
      }
    }
    int[] counts = stock.counts();
    long left = supply;
    for (int kind = last; kind >= 0 && room - left <= spare; kind--) {
      long size = stock.sizes()[kind];
      if (size > room) {
        break;
      }
      budget.spend(2);
      // Later items are no smaller, so this one must leave room for its like, or be the last.
      if (counts[kind] > 0 && (room - size >= size || room - size <= spare)) {
        counts[kind]--;
        chosen.add(kind);
        list(kind, room - size, spare, left - size);
        chosen.removeLast();
        counts[kind]++;
      }
      left -= size * counts[kind];
    }
  }

  private @Nullable List<long[]> cover(Bin[] before, int length, long spare) {
    budget.enter(12 * length + 2 * stock.kinds());
    Bin[] possible = new Bin[length];
    int count = 0;
    int[] ways = new int[stock.kinds()];
    for (int i = 0; i < length; i++) {
      Bin bin = before[i];
      if (bin.waste <= spare && stock.holds(bin.kinds)) {
        possible[count++] = bin;
        for (int kind : bin.kinds) {
          ways[kind]++;
        }
      }
    }
    int lead = scarcest(ways);
    if (lead < 0) {
      return new ArrayList<>();
    }
    List<Bin> branches = new ArrayList<>();
    for (int i = 0; i < count && branches.size() < ways[lead]; i++) {
      if (Arrays.binarySearch(possible[i].kinds, lead) >= 0) {
        branches.add(possible[i]);
      }
    }
    branches.sort(Comparator.comparingDouble(bin -> waysLost(bin, ways)));
    for (Bin bin : branches) {
      stock.add(bin.kinds, -1);
      List<long[]> packing = cover(possible, count, spare - bin.waste);
      stock.add(bin.kinds, 1);
      if (packing != null) {
        packing.add(stock.sizesOf(bin.kinds));
        return packing;
      }
      // No packing has that bin, so the later branches need not try it for another copy.
      possible[Arrays.asList(possible).indexOf(bin)] = possible[--count];
    }
    return null;
  }

  /** The kind that is left with the fewest ways, or -1 if none is left. */
  private int scarcest(int[] ways) {
    int lead = -1;
    for (int kind = 0; kind < ways.length; kind++) {
      if (stock.counts()[kind] > 0 && (lead < 0 || ways[kind] <= ways[lead])) {
        lead = kind;
      }
    }
    return lead;
  }

  /** Roughly how many other bins this one rules out. */
  private double waysLost(Bin bin, int[] ways) {
    double lost = 0;
    for (int kind : bin.kinds) {
      lost += (double) ways[kind] / stock.counts()[kind];
    }
    return lost;
  }
}
