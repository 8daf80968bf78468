package prunelab.problems.chains;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import prunelab.search.Search;

/**
 * Lower bounds on l(n), the steps of a shortest chain, for all n below a power of two.
 *
 * <p>A step is small if it does not raise the highest bit, so l(n) is the position of that bit plus
 * the small steps. Listing every chain with at most s small steps gives l(n) exactly where it has
 * that few, and proves s + 1 everywhere else. Each further small step costs about a hundred times
 * more.
 */
final class StepBounds {
  final int bits;
  final int smallSteps;

  /** The nodes that the listing took. */
  final long cost;

  private final Search search;
  private final byte[] steps;
  private final int[] chain = new int[2 * Integer.SIZE];

  /** For each number of steps, the numbers that may need no more, as a bit set. */
  private final long[] @Nullable [] within = new long[chain.length][];

  StepBounds(int bits, int smallSteps, Search search) {
    this.bits = bits;
    this.smallSteps = smallSteps;
    this.search = search;
    steps = new byte[1 << bits];
    for (int high = 0; high < bits; high++) {
      Arrays.fill(steps, 1 << high, 2 << high, (byte) (high + smallSteps + 1));
    }
    long before = search.nodes();
    chain[0] = 1;
    list(0, smallSteps);
    cost = search.nodes() - before;
  }

  int of(int number) {
    return steps[number];
  }

  /**
   * The first number from {@code from} on that may need at most so many steps, or one beyond the
   * table.
   */
  int next(int from, int most) {
    long[] set = within[most];
    if (set == null) {
      set = within[most] = numbersWithin(most);
    }
    int word = from >>> 6;
    long left = word < set.length ? set[word] & (-1L << from) : 0;
    while (left == 0) {
      if (++word >= set.length) {
        return Integer.MAX_VALUE;
      }
      left = set[word];
    }
    return (word << 6) + Long.numberOfTrailingZeros(left);
  }

  private long[] numbersWithin(int most) {
    int end = (int) Math.min(steps.length - 1, 1L << most);
    long[] set = new long[(end >>> 6) + 1];
    for (int number = 1; number <= end; number++) {
      set[number >>> 6] |= (steps[number] <= most ? 1L : 0L) << number;
    }
    return set;
  }

  private void list(int index, int smallLeft) {
    search.enter();
    int[] chain = this.chain;
    int last = chain[index];
    steps[last] = (byte) Math.min(steps[last], index);
    int nextBit = Integer.highestOneBit(last) << 1;
    int least = smallLeft > 0 ? last + 1 : nextBit;
    for (int i = index; i >= 0 && 2 * chain[i] >= least; i--) {
      for (int j = i; j >= 0 && chain[i] + chain[j] >= least; j--) {
        int sum = chain[i] + chain[j];
        if (sum < steps.length && (i == index || !isSumOfLater(sum, i, index))) {
          chain[index + 1] = sum;
          list(index + 1, sum >= nextBit ? smallLeft : smallLeft - 1);
        }
      }
    }
  }

  /** Whether an element after {@code after} also makes the sum, so that it has been tried. */
  private boolean isSumOfLater(int sum, int after, int index) {
    int low = 0;
    for (int high = index; high > after; high--) {
      while (low < high && chain[low] + chain[high] < sum) {
        low++;
      }
      if (chain[low] + chain[high] == sum) {
        return true;
      }
    }
    return false;
  }
}
