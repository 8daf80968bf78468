package prunelab.problems.sticks;

import static prunelab.problems.sticks.SticksTechnique.BINARY_SEARCH;
import static prunelab.problems.sticks.SticksTechnique.EXACT_FIT;
import static prunelab.problems.sticks.SticksTechnique.FIRST_PIECE;
import static prunelab.problems.sticks.SticksTechnique.HALF_SUM;
import static prunelab.problems.sticks.SticksTechnique.JUMP_TABLE;
import static prunelab.problems.sticks.SticksTechnique.LARGEST_FIRST;
import static prunelab.problems.sticks.SticksTechnique.MERGED_BOUNDARY;
import static prunelab.problems.sticks.SticksTechnique.MERGED_BOUNDS;
import static prunelab.problems.sticks.SticksTechnique.RESUME_INDEX;
import static prunelab.problems.sticks.SticksTechnique.SKIP_EQUAL;

import prunelab.search.Search;
import prunelab.search.Sorting;

/**
 * The post's search, with each of its steps as a switch. For each length that divides the total,
 * shortest first, it fills one stick after another, a piece at a time.
 *
 * <p>Time is exponential in the n pieces, space is O(n), and the recursion is at most 2n deep.
 */
final class SticksSearch {
  private static final int USED = Integer.MAX_VALUE;

  private final Search search;
  private final int[] pieces;

  /**
   * The pieces again, with {@link #USED} in place of a placed one, which therefore fits nowhere.
   */
  private final int[] unused;

  private final int[] lastEqual;
  private final int[] order;
  private int length;

  SticksSearch(int[] given, Search search) {
    this.search = search;
    int count = given.length;
    pieces = given.clone();
    if (search.uses(LARGEST_FIRST)) {
      // Long pieces fit in few places, so the top of the tree stays narrow.
      Sorting.descending(pieces);
    }
    unused = pieces.clone();
    order = new int[count];
    lastEqual = new int[count];
    if (search.uses(JUMP_TABLE)) {
      // The order of the pieces never changes, so the end of each run of equal ones is found once.
      for (int i = count - 1; i >= 0; i--) {
        lastEqual[i] = i + 1 < count && pieces[i + 1] == pieces[i] ? lastEqual[i + 1] : i;
      }
    }
  }

  Partition shortest() {
    int total = 0;
    int longest = 0;
    for (int piece : pieces) {
      total += piece;
      longest = Math.max(longest, piece);
    }
    for (int sticks = total / longest; ; sticks--) {
      if (search.uses(HALF_SUM) && sticks == 1) {
        // Past half the total only one stick is left, and that needs no search.
        search.cut(HALF_SUM, Search.ABOVE_ALL);
        return new Partition(total, pieces);
      }
      length = total / sticks;
      if (total % sticks == 0 && search.attempts("sticks of %d", length) && fill(0, length, 0)) {
        return new Partition(length, order);
      }
    }
  }

  /** Whether the unused pieces fill the current stick's {@code room} and then whole sticks. */
  private boolean fill(int placed, int room, int afterLast) {
    search.enter(placed);
    if (room == 0) {
      // Under first-piece an empty stick has one branch only, which needs no node of its own.
      return search.uses(MERGED_BOUNDARY) ? startStick(placed) : nextStick(placed);
    }
    if (!search.uses(MERGED_BOUNDARY) && placed == pieces.length) {
      return search.found();
    }
    int[] unused = this.unused; // The JIT would read the field again after every call.
    for (int i = firstCandidate(room, afterLast); i < unused.length; i++) {
      int piece = unused[i];
      if (piece > room) {
        continue;
      }
      unused[i] = USED;
      if (search.tries(placed, "%d", piece) && fill(placed + 1, room - piece, i + 1)) {
        order[placed] = piece;
        return true;
      }
      unused[i] = piece;
      if (search.uses(EXACT_FIT) && piece == room) {
        // Smaller pieces that fill the same gap could swap places with this one, so they fail too.
        return search.cut(EXACT_FIT, placed);
      }
      if (search.uses(FIRST_PIECE) && room == length) {
        // The piece must go into some stick, and all empty sticks are alike. So if it cannot start
        // this one, it can go nowhere.
        return search.cut(FIRST_PIECE, placed);
      }
      if (search.uses(SKIP_EQUAL)) {
        // A piece of the same length would fail in the same way.
        int last = lastOfEqual(i);
        search.cut(SKIP_EQUAL, placed, last - i);
        i = last;
      }
    }
    return false;
  }

  private boolean nextStick(int placed) {
    return search.tries(placed, "next stick", 0) && fill(placed, length, 0);
  }

  private boolean startStick(int placed) {
    if (placed == pieces.length) {
      return search.found();
    }
    int first = 0;
    while (unused[first] == USED) {
      first++;
    }
    int piece = unused[first];
    unused[first] = USED;
    if (search.tries(placed, "%d", piece) && fill(placed + 1, length - piece, first + 1)) {
      order[placed] = piece;
      return true;
    }
    unused[first] = piece;
    return search.cut(FIRST_PIECE, placed);
  }

  private int firstCandidate(int room, int afterLast) {
    // The order of the pieces within a stick does not matter, so one order is enough.
    int from = search.uses(RESUME_INDEX) ? afterLast : 0;
    if (search.uses(MERGED_BOUNDS)) {
      // Nothing before the resume index is a candidate, so the binary search can start there.

      return firstFitting(from, room);
    }
    // The pieces are sorted, so all before the first that fits are too long.
    return search.uses(BINARY_SEARCH) ? Math.max(from, firstFitting(0, room)) : from;
  }

  /** The first index from {@code low} on whose piece fits, or else the last index. */
  private int firstFitting(int low, int room) {
    int high = pieces.length - 1;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (pieces[middle] <= room) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }

  /** The last index whose piece is as long as this one. */
  private int lastOfEqual(int index) {
    if (search.uses(JUMP_TABLE)) {
      return lastEqual[index];
    }
    int last = index;
    while (last + 1 < pieces.length && pieces[last + 1] == pieces[index]) {
      last++;
    }
    return last;
  }
}
