package prunelab.problems.candies;

import java.util.Arrays;
import java.util.BitSet;

/**
 * Four piles of equal height.
 *
 * @param colours row after row from the top, so a candy's index is {@code COUNT * depth + pile}
 */
public record Piles(int[] colours) {
  public static final int COUNT = 4;

  public int height() {
    return colours.length / COUNT;
  }

  /**
   * The same piles with their colours renamed 0, 1, 2 and so on, so that they can index an array.
   */
  Piles renumbered() {
    int[] sorted = colours.clone();
    Arrays.sort(sorted);
    int distinct = 0;
    for (int colour : sorted) {
      if (distinct == 0 || colour != sorted[distinct - 1]) {
        sorted[distinct++] = colour;
      }
    }
    int[] ranks = new int[colours.length];
    for (int i = 0; i < ranks.length; i++) {
      ranks[i] = Arrays.binarySearch(sorted, 0, distinct, colours[i]);
    }
    return new Piles(ranks);
  }

  /** The pairs that there would be with an endless basket. */
  int mostPairs() {
    BitSet unpaired = new BitSet();
    for (int colour : colours) {
      unpaired.flip(colour);
    }
    return (colours.length - unpaired.cardinality()) / 2;
  }
}
