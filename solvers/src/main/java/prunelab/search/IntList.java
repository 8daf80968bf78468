package prunelab.search;

import java.util.Arrays;

/** A growing list of {@code int}s, for use as a stack or a queue without boxing. */
public final class IntList {
  private int[] items = new int[64];
  private int size;

  public void add(int item) {
    if (size == items.length) {
      items = Arrays.copyOf(items, 2 * size);
    }
    items[size++] = item;
  }

  public int removeLast() {
    return items[--size];
  }

  public int get(int index) {
    return items[index];
  }

  public int size() {
    return size;
  }

  public void clear() {
    size = 0;
  }

  public int[] toArray() {
    return Arrays.copyOf(items, size);
  }

  /** The items, last first. */
  public int[] reversed() {
    int[] reversed = new int[size];
    for (int i = 0; i < size; i++) {
      reversed[i] = items[size - 1 - i];
    }
    return reversed;
  }
}
