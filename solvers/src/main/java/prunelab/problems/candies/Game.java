package prunelab.problems.candies;

import java.util.Arrays;
import prunelab.search.Solution;

/**
 * A game and its score.
 *
 * @param moves the pile, from 0, of each candy taken
 */
public record Game(int pairs, int[] moves) implements Solution {
  @Override
  public String answer() {
    return Integer.toString(pairs);
  }

  /** The piles, numbered from 1. */
  @Override
  public String witness() {
    return Solution.spaced(Arrays.stream(moves).map(pile -> pile + 1).toArray());
  }
}
