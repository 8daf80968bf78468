package prunelab.search;

import java.math.BigDecimal;
import java.util.Arrays;

/**
 * Which way an {@link Solution#answer answer} is better. A checked witness of a better answer
 * proves a worse one wrong, whoever gave it.
 */
@FunctionalInterface
public interface Goal {
  /** No answer is better than another, as with counts. */
  Goal NONE = (answer, other) -> false;

  /**
   * The smaller number is better. Several numbers compare in order. An answer that holds anything
   * else, or another count of numbers, is neither better nor worse.
   */
  Goal LEAST = (answer, other) -> compare(answer, other) < 0;

  /** As {@link #LEAST}, but the greater number is better. */
  Goal MOST = (answer, other) -> compare(answer, other) > 0;

  /** Whether {@code answer} is strictly better than {@code other}. */
  boolean beats(String answer, String other);

  /**
   * This goal for a problem that may have no solution. The answer that says so, such as {@code -1},
   * has no witness: it never wins, and every other answer beats it.
   */
  default Goal withWorst(String noSolution) {
    return (answer, other) ->
        !answer.equals(noSolution) && (other.equals(noSolution) || beats(answer, other));
  }

  private static int compare(String answer, String other) {
    try {
      BigDecimal[] ours = numbers(answer);
      BigDecimal[] theirs = numbers(other);
      return ours.length == theirs.length ? Arrays.compare(ours, theirs) : 0;
    } catch (NumberFormatException notNumbers) {
      return 0;
    }
  }

  private static BigDecimal[] numbers(String answer) {
    return Arrays.stream(answer.strip().split("\\s+"))
        .map(BigDecimal::new)
        .toArray(BigDecimal[]::new);
  }
}
