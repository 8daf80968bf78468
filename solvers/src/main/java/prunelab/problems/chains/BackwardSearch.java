package prunelab.problems.chains;

import org.jspecify.annotations.Nullable;
import prunelab.search.Search;

/**
 * Looks for a chain of a given number of steps from its end, given that no shorter one exists. It
 * keeps the numbers that the chain must still hold, and splits the largest of them into two.
 *
 * <p>Two ideas prune it, both from Bleichenbacher and Flammenkamp by way of Knuth's ACHAIN4 notes.
 *
 * <ul>
 *   <li>Each needed number has an earliest position: no less than its own l, and far enough after
 *       the next smaller one for doubling to bridge the gap.
 *   <li>An element that is used once is only a partial sum, and such sums can be regrouped freely.
 *       So we add their parts largest first: a number that is used once must be the larger part of
 *       its user, and its own smaller part must be at least that of its user.
 * </ul>
 */
final class BackwardSearch {

  /** As a least smaller part: the number is a smaller part itself, and needs a second use. */
  private static final int UNUSABLE = Integer.MAX_VALUE / 2;

  private final Search search;
  private final StepBounds bounds;
  private final long lastNode;
  private final int[] chain;

  // For each position, the numbers needed up to there, ascending from 1, and the least smaller part
  // of each.
  private final int[][] needed;
  private final int[][] leastPart;

  /** Gives up after node {@code lastNode}. */
  BackwardSearch(int steps, StepBounds bounds, long lastNode, Search search) {
    this.search = search;
    this.bounds = bounds;
    this.lastNode = lastNode;
    chain = new int[steps + 1];
    needed = new int[steps + 1][steps + 3];
    leastPart = new int[steps + 1][steps + 3];
  }

  /** The chain, or null if there is none or the search gave up. The target is over 1. */
  int @Nullable [] find(int target) {
    int steps = chain.length - 1;
    chain[0] = 1;
    needed[steps][0] = 1;
    needed[steps][1] = target;
    leastPart[steps][1] = 1;
    return split(steps, 2) ? chain : null;
  }

  boolean gaveUp() {
    return search.nodes() > lastNode;
  }

  /**
   * Puts the largest of {@code count} needed numbers at the position, and tries each way to make
   * it.
   */
  private boolean split(int position, int count) {
    search.enter();
    int[] numbers = needed[position];
    int sum = numbers[count - 1];
    chain[position] = sum;
    if (position == 1) {
      return sum == 2;
    }
    int below = numbers[count - 2];
    int highest =
        Math.min(sum - leastPart[position][count - 1], highestAt(position - 1, numbers, count - 1));
    int larger = bounds.next((sum + 1) / 2, position - 1);
    for (; larger <= highest && !gaveUp(); larger = bounds.next(larger + 1, position - 1)) {
      int smaller = sum - larger;
      if (larger > below && smaller < larger && larger < 2 * smaller) {
        // Nothing else could use the larger part, and as a partial sum it is too small.
        larger = Math.max(larger, sum - sum / 3 - 1);
        continue;
      }
      search.work(1);
      if (smaller < larger && (long) smaller << (position - 1 - bounds.of(smaller)) < larger) {
        continue;
      }
      int next = merge(position, count - 1, larger, smaller);
      if (fits(needed[position - 1], leastPart[position - 1], next, position - 1)
          && split(position - 1, next)) {
        return true;
      }
    }
    return false;
  }

  /** The most that the element at a position can be, above the given numbers. */
  private int highestAt(int position, int[] numbers, int count) {
    int earliest = 0;
    for (int i = 1; i < count; i++) {
      earliest = Math.max(bounds.of(numbers[i]), earliest + doublings(numbers[i - 1], numbers[i]));
    }
    return (int) Math.min(Integer.MAX_VALUE, (long) numbers[count - 1] << (position - earliest));
  }

  /**
   * Writes the needs of the position before, with the two parts among them, and returns their
   * count.
   */
  private int merge(int position, int count, int larger, int smaller) {
    int[] numbers = needed[position];
    int[] parts = leastPart[position];
    int[] newNumbers = needed[position - 1];
    int[] newParts = leastPart[position - 1];
    int read = 0;
    int written = 0;
    for (int part = smaller; ; part = larger) {
      while (read < count && numbers[read] < part) {
        newNumbers[written] = numbers[read];
        newParts[written++] = parts[read++];
      }
      boolean known = read < count && numbers[read] == part;
      read += known ? 1 : 0;
      newNumbers[written] = part;
      newParts[written++] =
          known || smaller == larger || part <= 2 ? 1 : part == larger ? smaller : UNUSABLE;
      if (part == larger) {
        break;
      }
    }
    while (read < count) {
      newNumbers[written] = numbers[read];
      newParts[written++] = parts[read++];
    }
    return written;
  }

  /** Whether the largest number can be split, and all fit up to the position. */
  private boolean fits(int[] numbers, int[] parts, int count, int position) {
    if (count < 2 || 2 * parts[count - 1] > numbers[count - 1]) {
      return false;
    }
    int earliest = 0;
    long before = 0;
    for (int i = 1; i < count; i++) {
      int low = numbers[i - 1];
      int number = numbers[i];
      int gap = doublings(low, number);
      if (number != low << gap) {
        // Some step is no doubling: at best the first, and for an odd number also the last.
        long partner = (number & 1) == 1 && gap > 1 ? 0 : before;
        gap += 2L * number > (2L * low + Math.max(2 * partner, low)) << (gap - 1) ? 1 : 0;
      }
      gap = Math.max(gap, bounds.of(number) - earliest);
      earliest += gap;
      if (earliest > position) {
        return false;
      }
      before = Math.min(number - 1, (long) low << (gap - 1));
    }
    return true;
  }

  /** The fewest doublings that take {@code low} to at least {@code high}. */
  private static int doublings(int low, int high) {
    int shift = Integer.numberOfLeadingZeros(low) - Integer.numberOfLeadingZeros(high);
    return low << shift < high ? shift + 1 : shift;
  }
}
