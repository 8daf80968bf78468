package prunelab.problems.candies;

import static prunelab.problems.candies.CandiesTechnique.MEMO;
import static prunelab.problems.candies.CandiesTechnique.UPPER_BOUND;

import java.util.Arrays;
import prunelab.search.Search;

/**
 * The post's search over all games. The pile heights fix which candies are gone, hence the basket
 * and also the score so far. So where the post's memo keeps a score for each state, one bit does
 * here; the calls are the same.
 *
 * <p>For height n it takes O(4^4n) time, or O(n^4) time and bits with the memo.
 */
final class CandiesSearch {
  private final Search search;
  private final int[] colours;
  private final int mostPairs;
  private final int[] top = {0, 1, 2, 3};
  private final int[] stride;
  private final boolean[] inBasket;
  private final long[] seen;
  private final int[] moves;
  private Game best = new Game(0, new int[0]);

  CandiesSearch(Piles piles, Search search) {
    this.search = search;
    colours = piles.colours();
    mostPairs = piles.mostPairs();
    int side = piles.height() + 1;
    stride = new int[] {side * side * side, side * side, side, 1};
    seen = new long[search.uses(MEMO) ? side * stride[0] / Long.SIZE + 1 : 0];
    inBasket = new boolean[colours.length];
    moves = new int[colours.length];
  }

  Game bestGame() {
    play(0, 0, 0);
    return best;
  }

  /** Tries every way to go on from the heights that {@code state} encodes. */
  private void play(int taken, int held, int state) {
    search.enter(taken);
    if (held == Candies.BASKET) {
      return;
    }
    if (search.uses(MEMO)) {
      if ((seen[state >>> 6] & (1L << state)) != 0) {
        // However we came to these heights, the basket and the score are the same.
        search.cut(MEMO, taken);
        return;
      }
      seen[state >>> 6] |= 1L << state;
    }
    int pairs = (taken - held) >> 1;
    if (pairs > best.pairs()) {
      search.found();
      best = new Game(pairs, Arrays.copyOf(moves, taken));
    }
    for (int pile = 0; pile < Piles.COUNT; pile++) {
      int candy = top[pile];
      if (candy >= colours.length) {
        continue;
      }
      if (search.uses(UPPER_BOUND) && best.pairs() == mostPairs) {
        // No game can pair more candies than there are pairs.
        search.cut(UPPER_BOUND, taken);
        return;
      }
      int colour = colours[candy];
      boolean paired = inBasket[colour];
      inBasket[colour] = !paired;
      top[pile] = candy + Piles.COUNT;
      moves[taken] = pile;
      if (search.tries(taken, "pile %d", pile + 1)) {
        play(taken + 1, paired ? held - 1 : held + 1, state + stride[pile]);
      }
      top[pile] = candy;
      inBasket[colour] = paired;
    }
  }
}
