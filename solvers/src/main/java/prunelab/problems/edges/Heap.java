package prunelab.problems.edges;

import java.util.Arrays;

/** A binary heap of pairs of {@code long}s, smallest key first, and then smallest value. */
final class Heap {
  private long[] pairs = new long[128];
  private int size;

  boolean isEmpty() {
    return size == 0;
  }

  long firstKey() {
    return pairs[2];
  }

  long firstValue() {
    return pairs[3];
  }

  void add(long key, long value) {
    if (2 * ++size == pairs.length) {
      pairs = Arrays.copyOf(pairs, 2 * pairs.length);
    }
    siftUp(size, key, value);
  }

  /** Moves the hole at the root down to a leaf, then lets the last pair rise from there. */
  void removeFirst() {
    long key = pairs[2 * size];
    long value = pairs[2 * size + 1];
    size--;
    int hole = 1;
    for (int child = 2; child <= size; child = 2 * hole) {
      // Which child is smaller is hard to foresee, so the sign of their difference picks it.
      long keys = pairs[2 * child + 2] - pairs[2 * child];
      child += (int) ((keys != 0 ? keys : pairs[2 * child + 3] - pairs[2 * child + 1]) >>> 63);
      child = Math.min(child, size);
      set(hole, pairs[2 * child], pairs[2 * child + 1]);
      hole = child;
    }
    siftUp(hole, key, value);
  }

  private void siftUp(int from, long key, long value) {
    int hole = from;
    while (hole > 1 && precedes(key, value, hole >> 1)) {
      int parent = hole >> 1;
      set(hole, pairs[2 * parent], pairs[2 * parent + 1]);
      hole = parent;
    }
    set(hole, key, value);
  }

  private boolean precedes(long key, long value, int place) {
    return key < pairs[2 * place] || (key == pairs[2 * place] && value < pairs[2 * place + 1]);
  }

  private void set(int place, long key, long value) {
    pairs[2 * place] = key;
    pairs[2 * place + 1] = value;
  }
}
