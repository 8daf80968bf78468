package prunelab.problems.candies;

import java.util.Arrays;
import prunelab.search.IntList;
import prunelab.search.Search;

/**
 * The {@code best} solver: which pile heights can be reached, 64 at a time.
 *
 * <p>The basket holds the colours that have been taken an odd number of times, so it is the
 * exclusive or of four prefixes, and a state is alive if that has under five bits. For fixed
 * heights of three piles, one word holds the live heights of the fourth, and one addition carries
 * reachability along it. The pairs never fall on the way, so only the top state of each word
 * matters. A node is one word.
 */
final class CandiesByRows {
  private static final int CACHE_BITS = 12;

  private final Search search;
  private final int side;
  private final int mostPairs;
  private final long[][] odd = new long[Piles.COUNT][];
  private final long[] reached;
  private final long[] cachedBasket;
  private final long[] cachedAlive;
  private final int cacheShift;

  /** Whether the heights and the renumbered colours each fit a word. */
  static boolean suits(Piles piles) {
    int colours = 0;
    for (int colour : piles.colours()) {
      colours = Math.max(colours, colour + 1);
    }
    return piles.height() < Long.SIZE - 1 && colours < Long.SIZE;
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
    reached = new long[side * side * side];
    int bits = Math.min(CACHE_BITS, Integer.SIZE - Integer.numberOfLeadingZeros(reached.length));
    cacheShift = Long.SIZE - bits;
    cachedBasket = new long[1 << bits];
    cachedAlive = new long[1 << bits];
    Arrays.fill(cachedBasket, -1);
  }

  Game bestGame() {
    int bestPairs = -1;
    int bestRow = 0;
    int row = 0;
    for (int a = 0; a < side && bestPairs < mostPairs; a++) {
      for (int b = 0; b < side; b++) {
        long previous = row == 0 ? 1 : 0;
        for (int c = 0; c < side; c++, row++) {
          long entries =
              previous
                  | (b > 0 ? reached[row - side] : 0)
                  | (a > 0 ? reached[row - side * side] : 0);
          if (entries != 0) {
            search.enter();
            long basket = odd[0][a] ^ odd[1][b] ^ odd[2][c];
            long alive = alive(basket);
            entries &= alive;
            previous = reached[row] = entries | (((alive + entries) ^ alive) & alive);
            int d = top(previous);
            if (a + b + c + d > 2 * bestPairs + 1 && d >= 0) {
              int pairs = (a + b + c + d - Long.bitCount(basket ^ odd[3][d])) / 2;
              bestRow = pairs > bestPairs ? row : bestRow;
              bestPairs = Math.max(pairs, bestPairs);
            }
          }
        }
      }
    }
    return new Game(bestPairs, movesTo(bestRow));
  }

  /**
   * The heights of the fourth pile at which the game goes on, given the basket from the other
   * three.
   */
  private long alive(long basket) {
    int slot = (int) ((basket * 0x9E3779B97F4A7C15L) >>> cacheShift);
    if (cachedBasket[slot] != basket) {
      long alive = 0;
      for (int d = 0; d < side; d++) {
        alive |= (Long.bitCount(basket ^ odd[3][d]) < Candies.BASKET ? 1L : 0L) << d;
      }
      cachedBasket[slot] = basket;
      cachedAlive[slot] = alive;
    }
    return cachedAlive[slot];
  }

  private int[] movesTo(int end) {
    IntList moves = new IntList();
    int[] strides = {side * side, side, 1};
    for (int row = end, d = top(reached[end]); row > 0 || d > 0; ) {
      int pile = 0;
      while (pile < strides.length
          && (row / strides[pile] % side == 0 || ((reached[row - strides[pile]] >> d) & 1) == 0)) {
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

  private static int top(long word) {
    return Long.SIZE - 1 - Long.numberOfLeadingZeros(word);
  }
}
