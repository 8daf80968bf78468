package prunelab.problems.knight;

import java.util.Arrays;
import prunelab.search.Search;

/**
 * The new states that one part of a step has made, sorted by the part that will take them next.
 * Each part can then add up its equal states in a table that fits the processor's cache.
 */
final class StateShard implements SquareStep.Sink {
  private static final long HASH = 0x9E3779B97F4A7C15L;

  private final int bits;
  private final long modulus;
  private final long[][] pairs;
  private final int[] lengths;
  long tours;

  /** There are 2^bits parts. Counts are kept modulo the modulus, where 0 stands for 2^64. */
  StateShard(int bits, long modulus) {
    this.bits = bits;
    this.modulus = modulus;
    pairs = new long[1 << bits][16];
    lengths = new int[1 << bits];
  }

  @Override
  public void add(long state, long count) {
    int part = (int) (((state * HASH) >>> 1) >>> (Long.SIZE - 1 - bits));
    int at = lengths[part];
    if (at == pairs[part].length) {
      pairs[part] = Arrays.copyOf(pairs[part], 2 * at);
    }
    pairs[part][at] = state;
    pairs[part][at + 1] = count;
    lengths[part] = at + 2;
  }

  @Override
  public void addTours(long count) {
    tours = plus(tours, count);
  }

  /** Adds up the states that the shards hold for a part, and applies the step to each. */
  void refill(StateShard[] shards, int part, SquareStep step, Search search) {
    Arrays.fill(lengths, 0);
    tours = 0;
    int total = 0;
    for (StateShard shard : shards) {
      total += shard.lengths[part] / 2;
    }
    int slotBits = Integer.SIZE - Integer.numberOfLeadingZeros(total + total / 2 + 1);
    int[] places = new int[1 << slotBits];
    long[] distinct = new long[2 * total + 2];
    int end = 2;
    for (StateShard shard : shards) {
      long[] list = shard.pairs[part];
      for (int at = 0, length = shard.lengths[part]; at < length; at += 2) {
        long state = list[at];
        int slot = (int) (((state * HASH) << bits) >>> (Long.SIZE - slotBits));
        while (places[slot] != 0 && distinct[places[slot]] != state) {
          slot = (slot + 1) & (places.length - 1);
        }
        if (places[slot] == 0) {
          places[slot] = end;
          distinct[end] = state;
          end += 2;
        }
        distinct[places[slot] + 1] = plus(distinct[places[slot] + 1], list[at + 1]);
      }
    }
    for (int at = 2; at < end; at += 2) {
      search.enter();
      step.apply(distinct[at], distinct[at + 1], this);
    }
  }

  private long plus(long a, long b) {
    return a + b >= modulus ? a + b - modulus : a + b;
  }
}
