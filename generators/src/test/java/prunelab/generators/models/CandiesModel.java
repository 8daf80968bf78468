package prunelab.generators.models;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import prunelab.problems.candies.Piles;

final class CandiesModel extends Model<Piles> {
  private final Set<List<Integer>> seen = new HashSet<>();
  private Piles piles;
  private int allPairs;
  private int best;

  @Override
  void search(Piles piles) {
    this.piles = piles;
    allPairs = (4 * piles.height() - basket(Collections.nCopies(4, piles.height()))) / 2;
    play(List.of(0, 0, 0, 0));
  }

  private void play(List<Integer> taken) {
    node();
    int basket = basket(taken);
    if (basket == 5 || cuts("memo", !seen.add(taken))) {
      return;
    }
    best = Math.max(best, (taken.stream().mapToInt(count -> count).sum() - basket) / 2);
    for (int pile = 0; pile < 4; pile++) {
      if (taken.get(pile) < piles.height()) {
        if (cuts("upper-bound", best == allPairs)) {
          return;
        }
        List<Integer> next = new ArrayList<>(taken);
        next.set(pile, taken.get(pile) + 1);
        play(next);
      }
    }
  }

  /** The number of colours that have been taken an odd number of times. */
  private int basket(List<Integer> taken) {
    Set<Integer> odd = new HashSet<>();
    for (int pile = 0; pile < 4; pile++) {
      for (int depth = 0; depth < taken.get(pile); depth++) {
        int colour = piles.colours()[4 * depth + pile];
        if (!odd.remove(colour)) {
          odd.add(colour);
        }
      }
    }
    return odd.size();
  }
}
