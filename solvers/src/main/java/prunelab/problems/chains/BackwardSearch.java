package prunelab.problems.chains;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import prunelab.search.Search;

/**
 * Looks for a chain of a given number of steps from its end, given that no shorter one exists. It
 * keeps the numbers that the chain must still hold, and splits the largest of them into two.
 *
 * <p>Before it relies on a part's lower bound, it tries to raise that bound by a search of its own,
 * as long as that search has fewer small steps and is therefore far cheaper.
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

  /** The binary method needs at most two steps for each bit. */
  private static final int POSITIONS = 52;

  private static final long FIRST_PATIENCE = 2_000;
  private static final int GROWTH_OF_PATIENCE = 16;

  private final Search search;
  private final StepBounds bounds;

  private final int[] chain = new int[POSITIONS];

  // For each position, the numbers needed up to there, ascending from 1, and the least smaller part
  // of each.
  private final int[][] needed = new int[POSITIONS][];
  private final int[][] leastPart = new int[POSITIONS][];

  private final int[][] earliestOf = new int[POSITIONS][];

  private int worthProving;

  /** The nodes that a helper may take for one part. */
  private long patience;

  /** Whether this search has left a part undecided, so that its failure proves nothing. */
  private boolean passedOver;

  /** The count of nodes at which a helper gives up. */
  private long deadline = Long.MAX_VALUE;

  private @Nullable BackwardSearch helper;

  BackwardSearch(StepBounds bounds, Search search) {
    this.search = search;
    this.bounds = bounds;
    chain[0] = 1;
  }

  /**
   * Whether the target has a chain as short as its bound. The bounds learn the answer. A part that
   * has a chain mostly shows it at once, while proving that it has none is slow, so those parts
   * come last.
   */
  boolean meetsBound(int target) {
    for (patience = FIRST_PATIENCE; ; patience *= GROWTH_OF_PATIENCE) {
      boolean exists = seek(target);
      if (exists || !passedOver) {
        return exists;
      }
    }
  }

  private boolean seek(int target) {
    passedOver = false;
    int steps = bounds.of(target);
    for (int position = steps; position >= 0 && needed[position] == null; position--) {
      needed[position] = new int[POSITIONS];
      leastPart[position] = new int[POSITIONS];
      earliestOf[position] = new int[POSITIONS];
    }
    needed[steps][0] = 1;
    needed[steps][1] = target;
    leastPart[steps][1] = 1;
    worthProving = steps - StepBounds.highestBit(target) - 1;
    boolean exists = target == 1 || split(steps, 2);
    if (exists || !passedOver) {
      bounds.learn(target, exists);
    }
    return exists;
  }

  /** The chain that was found last, which has so many steps. */
  int[] chain(int steps) {
    return Arrays.copyOf(chain, steps + 1);
  }

  /** Whether a part's bound may be too low, and finding out is a much easier question than ours. */
  private boolean isWorthProving(int part) {
    return !bounds.isExact(part) && bounds.of(part) - StepBounds.highestBit(part) <= worthProving;
  }

  /**
   * Puts the largest of {@code count} needed numbers at the position, and tries each way to make
   * it.
   */
  // Kept in one piece: any smaller, and the JIT inlines it into itself, which doubles a short run's
  // time. The launcher has candidates and stillFits compiled apart, and names them for that.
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
        (int)
            Math.min(
                sum - leastPart[position][count - 1],
                (long) below << (position - 1 - earliestOf[position][count - 2]));
    // A larger part that nothing else uses is a partial sum, so it is twice the smaller part or
    // more.
    int lowestIfNew = Math.max(sum - sum / 3, below + 1);
    // A larger part under the next needed number makes that the next to split, so it must allow a
    // split.
    int lowestIfOld = Math.max(sum / 2 + 1, 2 * leastPart[position][count - 2] > below ? below : 0);
    // Doubling, a new larger part, an old one: each from the top, as a small other part is easy to
    // make.
    for (int kind = 0; kind < 3; kind++) {
      int lowest = kind == 0 ? (sum + 1) / 2 : kind == 1 ? lowestIfNew : lowestIfOld;
      for (int last = Math.min(highest, kind == 0 ? sum / 2 : kind == 1 ? sum : below);
          last >= lowest;
          last -= Long.SIZE) {
        int first = Math.max(lowest, last - Long.SIZE + 1);
        for (long left = candidates(position, count - 1, first, last);
            left != 0;
            left ^= Long.highestOneBit(left)) {
          int larger = first + Long.SIZE - 1 - Long.numberOfLeadingZeros(left);
          int next = merge(position, count - 1, larger, sum - larger);
          if (stillFits(position - 1, next, larger, sum - larger) && split(position - 1, next)) {
            return true;
          }
          if (search.nodes() > deadline) {
            passedOver = true;
            return false;
          }
        }
      }
    }
    return false;
  }

  /**
   * Whether the needs fit, even after the bounds of the two new parts are raised as far as is
   * cheap.
   */
  private boolean stillFits(int position, int count, int larger, int smaller) {
    while (fits(position, count)) {
      int doubtful = isWorthProving(smaller) ? smaller : larger;
      if (!isWorthProving(doubtful)) {
        return true;
      }
      helper = helper == null ? new BackwardSearch(bounds, search) : helper;
      helper.deadline = deadline < Long.MAX_VALUE ? deadline : search.nodes() + patience;
      if (!helper.seek(doubtful) && helper.passedOver) {
        passedOver = true;
        return false;
      }
    }
    return false;
  }

  /**
   * Sifts up to 64 larger parts at once, by the latest positions that any of them and of their
   * smaller parts could have. Bit i of the result stands for {@code first + i}.
   */
  private long candidates(int position, int count, int first, int last) {
    search.work(Long.SIZE);
    int sum = needed[position][count];
    long parts =
        (-1L >>> (Long.SIZE - 1 - (last - first)))
            & bounds.within(latest(position, count, first, last, 0), first);
    return parts == 0
        ? 0
        : parts
            & Long.reverse(
                bounds.within(
                    latest(position, count, sum - last, sum - first, first),
                    sum - first - (Long.SIZE - 1)));
  }

  /**
   * The latest position of a number from {@code low} to {@code high}, below the needed ones and one
   * of at least {@code partner}; or 0 if that is too early for the needed ones below it.
   */
  private int latest(int position, int count, int low, int high, int partner) {
    int[] numbers = needed[position];
    int index = count - 1;
    int latest = position - 1;
    int above = Math.max(partner, numbers[index]);
    for (; numbers[index] > high; index--) {
      latest -= doublings(numbers[index], above);
      above = numbers[index];
    }
    latest -= above > high ? doublings(high, above) : 0;
    while (numbers[index] > low) {
      index--;
    }
    return latest < earliestOf[position][index] + doublings(numbers[index], low) ? 0 : latest;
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
  private boolean fits(int position, int count) {
    int[] numbers = needed[position];
    int[] parts = leastPart[position];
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
      earliestOf[position][i] = earliest;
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
