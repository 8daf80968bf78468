package prunelab.problems.sticks;

import prunelab.search.Solution;

/**
 * Sticks of one length.
 *
 * @param pieces all pieces, stick after stick
 */
public record Partition(int length, int[] pieces) implements Solution {
  @Override
  public String answer() {
    return Integer.toString(length);
  }

  /** Such as {@code 4+1 3+2}. */
  @Override
  public String witness() {
    StringBuilder line = new StringBuilder();
    int sum = 0;
    for (int piece : pieces) {
      line.append(sum == 0 ? "" : sum % length == 0 ? " " : "+").append(piece);
      sum += piece;
    }
    return line.toString();
  }
}
