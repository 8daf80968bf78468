package prunelab.problems.chains;

import static prunelab.problems.chains.ChainsTechnique.DOUBLING_BOUND;
import static prunelab.problems.chains.ChainsTechnique.LARGEST_FIRST;
import static prunelab.problems.chains.ChainsTechnique.SUM_TABLE;
import static prunelab.problems.chains.ChainsTechnique.TAIL_BOUND;

import java.util.Arrays;
import prunelab.search.Search;

/**
 * The posts' iterative deepening. For each length in turn it extends the chain by every number, up
 * to twice the last element, that is a sum of two elements. That covers all chains, not only star
 * chains (those that always use the last element), which are too long from 12509 on.
 *
 * <p>Time is exponential in the chain's length, and space is O(n).
 */
final class ChainsSearch {
  /** The binary method needs at most 2 log n steps. */
  private static final int LONGEST = 2 * Integer.SIZE;

  private final Search search;
  private final int target;
  private final int[] chain = new int[LONGEST];
  private final boolean[] inChain;
  private final byte[] waysToSum;
  private int length;

  ChainsSearch(int target, Search search) {
    this.search = search;
    this.target = target;
    inChain = new boolean[target + 1];
    waysToSum = new byte[search.uses(SUM_TABLE) ? 2 * target + 1 : 0];
  }

  Chain shortest() {
    mark(0, 1, true);
    length = 1;
    if (target > 1) {
      do {
        length++;
      } while (!(search.attempts("length %d", length) && extend(1)));
    }
    chain[length - 1] = target;
    return new Chain(Arrays.copyOf(chain, length));
  }

  /** Whether the first {@code size} elements start a chain of the current length. */
  private boolean extend(int size) {
    search.enter(size);
    int steps = length - size;
    if (steps == 1) {
      return isSum(target, size) && search.found();
    }
    int last = chain[size - 1];
    long byDoubling = (long) last << steps;
    if (search.uses(DOUBLING_BOUND) && byDoubling < target) {
      // No step does more than double.
      return search.cut(DOUBLING_BOUND, size);
    }
    if (search.uses(TAIL_BOUND)
        && byDoubling != target
        && size > 1
        && (long) (last + chain[size - 2]) << (steps - 1) < target) {
      // Some step is no doubling. It loses least if it comes now and adds the two largest elements.
      return search.cut(TAIL_BOUND, size);
    }
    int highest = Math.min(target, 2 * last);
    search.work(highest - last);
    // Large elements get near the target soonest, so a chain tends to turn up early.
    int stride = search.uses(LARGEST_FIRST) ? -1 : 1;
    int stop = search.uses(LARGEST_FIRST) ? last : highest + 1;
    for (int next = search.uses(LARGEST_FIRST) ? highest : last + 1; next != stop; next += stride) {
      if (isSum(next, size) && search.tries(size, "%d", next)) {
        mark(size, next, true);

        if (extend(size + 1)) {
          return true;
        }
        mark(size, next, false);
      }
    }
    return false;
  }

  private boolean isSum(int number, int size) {
    if (search.uses(SUM_TABLE)) {
      // The table counts the pairs of elements with each sum, so one look replaces a pass over the
      // chain.
      return waysToSum[number] > 0;
    }
    for (int i = 0; i < size; i++) {
      if (inChain[number - chain[i]]) {
        return true;
      }
    }
    return false;
  }

  /** Puts an element into the chain, or takes it out again. */
  private void mark(int index, int element, boolean present) {
    chain[index] = element;
    inChain[element] = present;
    if (search.uses(SUM_TABLE)) {
      for (int i = 0; i <= index; i++) {
        waysToSum[element + chain[i]] += (byte) (present ? 1 : -1);
      }
    }
  }
}
