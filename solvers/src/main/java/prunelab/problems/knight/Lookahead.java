package prunelab.problems.knight;

import java.util.Arrays;

/**
 * Spots a {@link Frontier} in which a later square can no longer get its two moves, because too
 * many of its neighbours are full. One such square may be the tour's end, if it has the end's
 * colour.
 */
final class Lookahead {
  // For each square that has under two neighbours beyond the frontier, with slots as the low bits
  // of nibbles:
  private static final int OWN_SLOT = 0;
  private static final int NEIGHBOUR_SLOTS = 1;
  private static final int SURE_MOVES = 2;
  private static final int PENALTY = 3;
  private static final int WIDTH = 4;

  private final long[] squares;
  private final boolean startKnown;

  /** For the frontier whose first square is {@code first}. */
  Lookahead(Board board, int[][] moves, int first, int slots) {
    int end = first + slots;
    startKnown = board.start() < end;
    long[] all = new long[WIDTH * board.squares()];
    int length = 0;
    for (int square = first; square < board.squares(); square++) {
      long neighbours = 0;
      boolean touched = false;
      int sure = square >= end && square == board.start() ? 1 : 0;
      for (int neighbour : moves[square]) {
        neighbours |= neighbour >= first && neighbour < end ? 1L << (4 * (neighbour % slots)) : 0;
        sure += neighbour >= end ? 1 : 0;
        touched |=
            first > 0
                && (neighbour == first - 1
                    || Arrays.binarySearch(moves[first - 1], neighbour) >= 0);
      }
      // Only the last step can have changed a square's prospects.
      if (sure < 2 && touched) {
        all[length + OWN_SLOT] = square < end ? 1L << (4 * (square % slots)) : 0;
        all[length + NEIGHBOUR_SLOTS] = neighbours;
        all[length + SURE_MOVES] = sure;
        all[length + PENALTY] = board.mayEndOn(square) ? 1 : 2;
        length += WIDTH;
      }
    }
    squares = Arrays.copyOf(all, length);
  }

  boolean isHopeless(long state) {
    long open = Frontier.notFull(state);
    long used = Frontier.withMoves(state);
    long spare = Frontier.hasLooseEnd(state) == startKnown ? 1 : 0;
    for (int at = 0; at < squares.length; at += WIDTH) {
      long own = squares[at + OWN_SLOT];
      long choices = open & squares[at + NEIGHBOUR_SLOTS];
      long missing =
          2
              - squares[at + SURE_MOVES]
              - any(own & used)
              - any(own & ~open)
              - any(choices)
              - any(choices & (choices - 1));
      spare -= (missing & ~(missing >> 63)) * squares[at + PENALTY];
    }
    return spare < 0;
  }

  private static long any(long bits) {
    return -bits >>> 63;
  }
}
