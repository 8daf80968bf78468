package prunelab.problems.chains;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Lower bounds on l(n), the steps of a shortest chain, for all n below a power of two. They start
 * from the theorem of Knuth and Thurber that up to 16 one bits need log2 of their number in small
 * steps, which are steps that do not raise the highest bit. Searches then raise them.
 */
final class StepBounds {
  private final byte[] steps;
  private final boolean[] exact;

  /** For each number of steps, the numbers that may need no more, as a bit set. */
  private final long[] @Nullable [] within = new long[2 * Integer.SIZE][];

  /** Bounds for the numbers up to this one at least, with all that the earlier ones have learnt. */
  StepBounds(int largest, @Nullable StepBounds earlier) {
    int size = 2 * Integer.highestOneBit(largest);
    steps = earlier == null ? new byte[size] : Arrays.copyOf(earlier.steps, size);
    exact = earlier == null ? new boolean[size] : Arrays.copyOf(earlier.exact, size);
    for (int number = earlier == null ? 1 : earlier.steps.length; number < size; number++) {
      int ones = Math.min(16, Integer.bitCount(number));
      steps[number] =
          (byte) (highestBit(number) + Integer.SIZE - Integer.numberOfLeadingZeros(ones - 1));
      exact[number] = ones <= 3;
    }
  }

  static int highestBit(int number) {
    return Integer.SIZE - 1 - Integer.numberOfLeadingZeros(number);
  }

  boolean covers(int number) {
    return number < steps.length;
  }

  int of(int number) {
    return steps[number];
  }

  boolean isExact(int number) {
    return exact[number];
  }

  /** Takes in whether a chain with as many steps as the bound exists. */
  void learn(int number, boolean exists) {
    exact[number] = exists;
    if (!exists) {
      long[] set = within[steps[number]++];
      if (set != null) {
        set[(number >>> 6) + 1] &= ~(1L << number);
      }
    }
  }

  /**
   * Bit i tells whether {@code first + i} may need at most so many steps. {@code first} is at least
   * -64.
   */
  long within(int most, int first) {
    long[] set = within[most];
    if (set == null) {
      set = within[most] = numbersWithin(most);
    }
    int word = (first >> 6) + 1;
    return word + 1 < set.length ? set[word] >>> first | set[word + 1] << ~first << 1 : 0;
  }

  /** With an empty word before and after. */
  private long[] numbersWithin(int most) {
    int end = (int) Math.min(steps.length - 1, 1L << most);
    long[] set = new long[(end >>> 6) + 3];
    for (int number = 1; number <= end; number++) {
      set[(number >>> 6) + 1] |= (steps[number] <= most ? 1L : 0L) << number;
    }
    return set;
  }
}
