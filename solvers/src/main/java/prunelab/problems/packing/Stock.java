package prunelab.problems.packing;

import java.util.Arrays;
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
}
