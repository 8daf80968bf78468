package prunelab.problems.candies;

import java.util.Arrays;
import prunelab.search.IntList;
import prunelab.search.Search;

/**
 * The {@code best} solver: which pile heights can be reached, 63 at a time.
 *
 * <p>The basket holds the colours that have been taken an odd number of times, so it is the
 * exclusive or of four prefixes, and a state is alive if that has under five bits. For fixed
 * heights of three piles, a row, one word holds the live heights of the fourth, and one addition
 * carries reachability along it. The pairs never fall on the way, so only the top state of each
 * word matters. A taller fourth pile is taken in slabs. A node is one word.
 */
final class CandiesByRows {
  private static final int CACHE_BITS = 12;

  /** The heights in a word. The last bit takes the addition's carry. */
  private static final int SLAB = Long.SIZE - 1;

  private final Search search;
  private final int side;
  private final int mostPairs;
  private final long[][] odd = new long[Piles.COUNT][];
  private final long[][] reachedInSlab;
  private final long[] cachedBasket;
  private final long[] cachedAlive;
  private final int cacheShift;
  private int bestPairs = -1;
  private int bestRow;
  private int bestHeight;

  /** Whether the renumbered colours fit a word. */
  static boolean suits(Piles piles) {
    int colours = 0;
    for (int colour : piles.colours()) {
      colours = Math.max(colours, colour + 1);
    }
    return colours < Long.SIZE;
  }

  CandiesByRows(Piles piles, Search search) {
    this.search = search;
    side = piles.height() + 1;
    mostPairs = piles.mostPairs();
    for (int pile = 0; pile < Piles.COUNT; pile++) {
      odd[pile] = new long[side];
      for (int taken = 1; taken < side; taken++) {
        odd[pile][taken] =
            odd[pile][taken - 1] ^ (1L << piles.colours()[Piles.COUNT * (taken - 1) + pile]);
      }
    }
    int rows = side * side * side;
    reachedInSlab = new long[piles.height() / SLAB + 1][rows];
    int bits = Math.min(CACHE_BITS, Integer.SIZE - Integer.numberOfLeadingZeros(rows));
    cacheShift = Long.SIZE - bits;
    cachedBasket = new long[1 << bits];
    cachedAlive = new long[1 << bits];
  }

  Game bestGame() {
    long[] reached = reachedInSlab[0];
    reached[0] = 1;
    spread(reached, 0);
    for (int slab = 1; slab < reachedInSlab.length; slab++) {
      for (int row = 0; row < reached.length; row++) {
        reachedInSlab[slab][row] = reached[row] >>> (SLAB - 1);
      }
      reached = reachedInSlab[slab];
      spread(reached, slab * SLAB);
    }
    return new Game(bestPairs, movesTo(bestRow, bestHeight));
  }

  /** Turns the entries into a slab, which starts at this height, into all that they reach. */
  private void spread(long[] reached, int lowest) {
    Arrays.fill(cachedBasket, -1);
    int row = 0;
    for (int a = 0; a < side && bestPairs < mostPairs; a++) {
      for (int b = 0; b < side; b++) {
        long previous = 0;
        for (int c = 0; c < side; c++, row++) {
          long entries =
              reached[row]
                  | previous
                  | (b > 0 ? reached[row - side] : 0)
                  | (a > 0 ? reached[row - side * side] : 0);
          if (entries != 0) {
            search.enter();
            long basket = odd[0][a] ^ odd[1][b] ^ odd[2][c];
            long alive = alive(basket, lowest);
            entries &= alive;
            previous = reached[row] = entries | (((alive + entries) ^ alive) & alive);
            int d = lowest + Long.SIZE - 1 - Long.numberOfLeadingZeros(previous);
            if (a + b + c + d > 2 * bestPairs + 1 && previous != 0) {
              offer((a + b + c + d - Long.bitCount(basket ^ odd[3][d])) / 2, row, d);
            }
          }
        }
      }
    }
  }

  private void offer(int pairs, int row, int height) {
    if (pairs > bestPairs) {
      bestPairs = pairs;
      bestRow = row;
      bestHeight = height;
    }
  }

  /** The slab's heights at which the game goes on, given the basket from the other three piles. */
  private long alive(long basket, int lowest) {
    int slot = (int) ((basket * 0x9E3779B97F4A7C15L) >>> cacheShift);
    if (cachedBasket[slot] != basket) {
      long alive = 0;
      for (int d = lowest; d < Math.min(side, lowest + SLAB); d++) {
        alive |= (Long.bitCount(basket ^ odd[3][d]) < Candies.BASKET ? 1L : 0L) << (d - lowest);
      }
      cachedBasket[slot] = basket;
      cachedAlive[slot] = alive;
    }
    return cachedAlive[slot];
  }

  private int[] movesTo(int lastRow, int lastHeight) {
    IntList moves = new IntList();
    int[] strides = {side * side, side, 1};
    for (int row = lastRow, d = lastHeight; row > 0 || d > 0; ) {
      int pile = 0;
      while (pile < strides.length
          && (row / strides[pile] % side == 0 || !isReached(row - strides[pile], d))) {
        pile++;
      }
      moves.add(pile);
      if (pile < strides.length) {
        row -= strides[pile];
      } else {
        d--;
      }
    }
    return moves.reversed();
  }

  private boolean isReached(int row, int height) {
    return ((reachedInSlab[height / SLAB][row] >> (height % SLAB)) & 1) != 0;
  }
}
