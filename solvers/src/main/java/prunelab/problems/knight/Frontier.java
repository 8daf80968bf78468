package prunelab.problems.knight;

/**
 * What the moves chosen so far mean for the squares that are still to come, in one word.
 *
 * <p>Each of up to 15 squares has four bits: its own slot if it has no move yet, the slot at the
 * other end of its piece of path if it has one, and {@link #FULL} if it has two. The tour's two
 * ends count as joined by one more move, which makes it a cycle. While only one end is known, the
 * top four bits name the slot that it leads to.
 */
final class Frontier {
  static final int MOST_SLOTS = 15;
  static final int FULL = 15;

  /** As a far end: the piece leads to the one known end of the tour. */
  static final int TOUR_END = 16;

  /** No square has room for a move, and no end is loose. */
  static final long CLOSED = -1;

  private static final int LOOSE = 15;
  private static final long LOW_BITS = 0x0111_1111_1111_1111L;
  private static final long UNTOUCHED = 0xFEDC_BA98_7654_3210L;

  private Frontier() {}

  static int get(long state, int slot) {
    return (int) (state >>> (4 * slot)) & 15;
  }

  static long set(long state, int slot, int value) {
    return (state & ~(15L << (4 * slot))) | (long) value << (4 * slot);
  }

  /** The low bit of each slot that has room for a move. */
  static long notFull(long state) {
    return nonZero(~state);
  }

  /** The low bit of each slot that has a move. */
  static long withMoves(long state) {
    return nonZero(state ^ UNTOUCHED) | (1L << (4 * looseEnd(state)) & LOW_BITS);
  }

  private static long nonZero(long nibbles) {
    long pairs = nibbles | nibbles >>> 2;
    return (pairs | pairs >>> 1) & LOW_BITS;
  }

  static boolean hasLooseEnd(long state) {
    return get(state, LOOSE) != FULL;
  }

  /** The other end of the piece at a slot that is not full: the slot itself if it has no move. */
  static int farEnd(long state, int slot) {
    return get(state, LOOSE) == slot ? TOUR_END : get(state, slot);
  }

  /** Marks a slot as having no room, before its far end is joined to another. */
  static long fill(long state, int slot) {
    return set(get(state, LOOSE) == slot ? set(state, LOOSE, FULL) : state, slot, FULL);
  }

  /**
   * Gives the slot one more move. Its far end must then be joined to that of the move's other
   * square.
   */
  static long extend(long state, int slot) {
    return farEnd(state, slot) == slot ? state : fill(state, slot);
  }

  /** Makes two slots the ends of one piece. Either may be {@link #TOUR_END}, but not both. */
  static long join(long state, int one, int other) {
    if (one == TOUR_END || other == TOUR_END) {
      int end = Math.min(one, other);
      return set(set(state, end, end), LOOSE, end);
    }
    return set(set(state, one, other), other, one);
  }

  /** The slot that the one known end of the tour leads to. */
  static int looseEnd(long state) {
    return get(state, LOOSE);
  }

  static long withoutLooseEnd(long state) {
    return set(state, LOOSE, FULL);
  }
}
