package prunelab.problems.packing;

import java.util.Arrays;
import java.util.List;

/** The sizes of two items. */
record Pair(long first, long second) {
  long sum() {
    return first + second;
  }

  /** The bin with one item in place of these two, or the same array if it lacks either. */
  long[] joinIn(long[] bin) {
    int one = indexOf(first, bin, -1);
    int other = indexOf(second, bin, one);
    if (one < 0 || other < 0) {
      return bin;
    }
    long[] joined = bin.clone();
    joined[one] = sum();
    joined[other] = joined[bin.length - 1];
    return Arrays.copyOf(joined, bin.length - 1);
  }

  /** The bin with the second item in place of the first, or the same array if it lacks that. */
  long[] exchangeIn(long[] bin) {
    int at = indexOf(first, bin, -1);
    if (at < 0) {
      return bin;
    }
    long[] exchanged = bin.clone();
    exchanged[at] = second;
    return exchanged;
  }

  /** Undoes one join in a packing. */
  void splitIn(List<long[]> bins) {
    for (int i = 0; ; i++) {
      long[] bin = bins.get(i);
      int at = indexOf(sum(), bin, -1);
      if (at >= 0) {
        long[] split = Arrays.copyOf(bin, bin.length + 1);
        split[at] = first;
        split[bin.length] = second;
        bins.set(i, split);
        return;
      }
    }
  }

  private static int indexOf(long size, long[] bin, int except) {
    int at = bin.length - 1;
    while (at >= 0 && (bin[at] != size || at == except)) {
      at--;
    }
    return at;
  }
}
