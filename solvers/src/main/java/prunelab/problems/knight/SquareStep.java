package prunelab.problems.knight;

import static prunelab.problems.knight.Frontier.FULL;
import static prunelab.problems.knight.Frontier.TOUR_END;

import java.util.Arrays;

/**
 * Turns each {@link Frontier} before a square into those after it, by choosing the square's later
 * moves.
 */
final class SquareStep {
  /** Takes the new states. */
  interface Sink {
    void add(long state, long count);

    void addTours(long count);
  }

  private final int slot;
  private final int[] targets;

  private final Lookahead lookahead;
  private final boolean mayEndHere;
  private final boolean startKnown;

  /** Of the square that takes over this one's slot. */
  private final boolean newcomerExists;

  private final boolean newcomerStarts;
  private final boolean allInFrontier;

  SquareStep(Board board, int[][] moves, int square, int slots) {
    slot = square % slots;
    int later = 0;
    for (int target : moves[square]) {
      later += target > square ? 1 : 0;
    }
    targets = Arrays.copyOfRange(moves[square], moves[square].length - later, moves[square].length);
    for (int i = 0; i < later; i++) {
      targets[i] %= slots;
    }
    lookahead = new Lookahead(board, moves, square, slots);
    mayEndHere = board.mayEndOn(square);
    startKnown = board.start() < square + slots;
    newcomerExists = square + slots < board.squares();
    newcomerStarts = square + slots == board.start();
    allInFrontier = square + slots >= board.squares() - 1;
  }

  void apply(long before, long count, Sink sink) {
    if (lookahead.isHopeless(before)) {
      return;
    }
    boolean full = Frontier.get(before, slot) == FULL;
    int far = full ? FULL : Frontier.farEnd(before, slot);
    boolean untouched = far == slot;
    boolean endUsed = Frontier.hasLooseEnd(before) != startKnown;
    long state = Frontier.set(Frontier.fill(before, slot), slot, newcomerExists ? slot : FULL);
    if (newcomerStarts) {
      // From here on the start looks like a square that has one move, to an end of the tour.
      if (far == TOUR_END) {
        far = slot;
      } else {
        state = endAt(state, slot);
      }
    }
    if (full) {
      sink.add(state, count);
      return;
    }
    boolean mayEnd = mayEndHere && !endUsed;
    if (!untouched) {
      for (int target : targets) {
        connect(state, far, target, count, sink);
      }
      if (mayEnd) {
        finish(state, far, count, sink);
      }
      return;
    }
    for (int i = 0; i < targets.length; i++) {
      if (Frontier.get(state, targets[i]) != FULL) {
        int end = Frontier.farEnd(state, targets[i]);
        long entered = Frontier.extend(state, targets[i]);
        for (int j = i + 1; j < targets.length; j++) {
          connect(entered, end, targets[j], count, sink);
        }
        if (mayEnd) {
          finish(entered, end, count, sink);
        }
      }
    }
  }

  /** Adds a move from the piece whose far end is {@code far} to a target. */
  private void connect(long state, int far, int target, long count, Sink sink) {
    if (far == target) {
      close(Frontier.fill(state, target), count, sink);
    } else if (Frontier.get(state, target) != FULL) {
      sink.add(
          Frontier.join(Frontier.extend(state, target), far, Frontier.farEnd(state, target)),
          count);
    }
  }

  /** Ends the tour here, on the piece whose far end is {@code far}. */
  private void finish(long state, int far, long count, Sink sink) {
    if (far == TOUR_END) {
      close(state, count, sink);
    } else {
      sink.add(endAt(state, far), count);
    }
  }

  private static long endAt(long state, int far) {
    return Frontier.hasLooseEnd(state)
        ? Frontier.join(Frontier.withoutLooseEnd(state), Frontier.looseEnd(state), far)
        : Frontier.join(state, TOUR_END, far);
  }

  /** A cycle is a tour only if it has taken in every square. */
  private void close(long state, long count, Sink sink) {
    if (state == Frontier.CLOSED && allInFrontier) {
      sink.addTours(count);
    }
  }
}
