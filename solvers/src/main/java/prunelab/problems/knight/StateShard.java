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
    int slotBits = Integer.SIZE - Integer.numberOfLeadingZeros(2 * total + 1);
    int mask = (1 << slotBits) - 1;
    int[] places = new int[mask + 1];
    long[] distinct = new long[2 * total + 4];
    int end = 2;
    for (StateShard shard : shards) {
      long[] list = shard.pairs[part];
      for (int at = 0, length = shard.lengths[part]; at < length; at += 2) {
        long state = list[at];
        int slot = (int) (((state * HASH) << bits) >>> (Long.SIZE - slotBits));
        // An empty slot points at place 0, which we make match, so that the loop seldom goes round.
        distinct[0] = state;
        while (distinct[places[slot]] != state) {
          slot = (slot + 1) & mask;
        }
        int isNew = (places[slot] - 1) >> 31;
        int place = places[slot] | (end & isNew);
        end += 2 & isNew;
        places[slot] = place;
        distinct[place] = state;
        distinct[place + 1] = plus(distinct[place + 1], list[at + 1]);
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
