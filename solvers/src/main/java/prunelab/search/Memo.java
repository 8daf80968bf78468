package prunelab.search;

/** A growing hash map from 128-bit keys to positive or zero numbers, without boxing. */
public final class Memo {
  public static final long ABSENT = -1;

  /** A slot holds the two halves of its key, then its value plus one; zero marks an empty slot. */
  private static final int WIDTH = 3;

  private static final int MOST_BITS = 29;

  private int bits = 6;
  private long[] slots = new long[WIDTH << bits];
  private int size;

  /** The key's value, or {@link #ABSENT}. */
  public long get(long high, long low) {
    return slots[find(high, low) + 2] - 1;
  }

  /** Stores the value of a key that is absent. */
  public void put(long high, long low, long value) {
    if (++size > (3 << bits) / 4) {
      grow();
    }
    store(high, low, value + 1);
  }

  private void store(long high, long low, long stored) {
    int at = find(high, low);
    slots[at] = high;
    slots[at + 1] = low;
    slots[at + 2] = stored;
  }

  private int find(long high, long low) {
    long hash = (high * 0xC2B2AE3D27D4EB4FL + low) * 0x9E3779B97F4A7C15L;
    int at = WIDTH * (int) (hash >>> (Long.SIZE - bits));
    while (slots[at + 2] != 0 && (slots[at] != high || slots[at + 1] != low)) {
      at = at + WIDTH == slots.length ? 0 : at + WIDTH;
    }
    return at;
  }

  private void grow() {
    if (bits == MOST_BITS) {
      throw new OutOfMemoryError("the memo has outgrown the largest array");
    }
    long[] old = slots;
    slots = new long[WIDTH << ++bits];
    for (int at = 0; at < old.length; at += WIDTH) {
      if (old[at + 2] != 0) {
        store(old[at], old[at + 1], old[at + 2]);
      }
    }
  }
}
