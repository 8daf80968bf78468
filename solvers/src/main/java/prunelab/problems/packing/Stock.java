package prunelab.problems.packing;

import java.util.Arrays;
import prunelab.search.IntList;
import prunelab.search.Sorting;

/**
 * Items grouped by size, largest first. A bin's content is written as the indices of its items'
 * sizes, ascending.
 *
 * @param counts how many items of each size are left; searches change them and change them back
 */
record Stock(long[] sizes, int[] counts) {
  static Stock of(long[] items) {
    long[] sorted = items.clone();
    Sorting.descending(sorted);
    int[] counts = new int[sorted.length];
    int kinds = 0;
    for (long item : sorted) {
      if (kinds == 0 || item != sorted[kinds - 1]) {
        sorted[kinds++] = item;
      }
      counts[kinds - 1]++;
    }
    return new Stock(Arrays.copyOf(sorted, kinds), Arrays.copyOf(counts, kinds));
  }

  Stock copy() {
    return new Stock(sizes, counts.clone());
  }

  int kinds() {
    return sizes.length;
  }

  /** The kind of the largest item that is left. */
  int largest() {
    int kind = 0;
    while (counts[kind] == 0) {
      kind++;
    }
    return kind;
  }

  /** The total size of what is left. */
  long total() {
    return weigh(sizes);
  }

  /** The total of what is left, if each kind has the given value. */
  long weigh(long[] values) {
    long sum = 0;
    for (int kind = 0; kind < counts.length; kind++) {
      sum += values[kind] * counts[kind];
    }
    return sum;
  }

  /** The first kind that fits into the room, or {@link #kinds} if none does. */
  int firstWithin(long room) {
    int low = 0;
    for (int high = sizes.length; low < high; ) {
      int middle = (low + high) >>> 1;
      if (sizes[middle] > room) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /** The kind of this size, or -1. */
  int kindOf(long size) {
    int kind = firstWithin(size);
    return kind < sizes.length && sizes[kind] == size ? kind : -1;
  }

  long[] sizesOf(int[] bin) {
    long[] items = new long[bin.length];
    for (int i = 0; i < bin.length; i++) {
      items[i] = sizes[bin[i]];
    }
    return items;
  }

  /** The size of each item that is left. */
  long[] items() {
    IntList all = new IntList();
    for (int kind = 0; kind < counts.length; kind++) {
      for (int copy = 0; copy < counts[kind]; copy++) {
        all.add(kind);
      }
    }
    return sizesOf(all.reversed());
  }

  /** Whether enough items are left for the bin. */
  boolean holds(int[] bin) {
    for (int i = 0, copies = 0; i < bin.length; i++) {
      copies = i > 0 && bin[i] == bin[i - 1] ? copies + 1 : 1;
      if (copies > counts[bin[i]]) {
        return false;
      }
    }
    return true;
  }

  /** Adds the bin's items so many times; -1 takes them out. */
  void add(int[] bin, int times) {
    for (int kind : bin) {
      counts[kind] += times;
    }
  }

  /** Takes out items of these sizes, if all of them are left. */
  boolean remove(long[] items) {
    boolean enough = true;
    for (long item : items) {
      enough &= --counts[kindOf(item)] >= 0;
    }
    for (int i = 0; !enough && i < items.length; i++) {
      counts[kindOf(items[i])]++;
    }
    return enough;
  }
}
