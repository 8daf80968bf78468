package prunelab.estimate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import prunelab.search.Move;

/**
 * Finds where a search's solutions lie, since they end it or tighten its bound. A sound rule that
 * keeps the order of moves also keeps those solutions, so a stronger config can find them.
 */
class Guide extends Metered {
  /** The paths to the solutions, in the order in which they are found. */
  final List<List<Move>> solutions = new ArrayList<>();

  private final Optional<String> optimum;
  private Move[] path = new Move[64];
  private int length;

  Guide(StepMeter meter, Optional<String> optimum) {
    super(meter);
    this.optimum = optimum;
  }

  /** Whether an attempt looks for the answer that starts the optimum. Any earlier one must fail. */
  static boolean seeks(Move attempt, String optimum) {
    return (optimum + " ").startsWith(attempt.first() + " ");
  }

  /** The path to the latest node. No solution lies to its left but those that were found. */
  List<Move> path() {
    return List.of(Arrays.copyOf(path, length));
  }

  @Override
  public boolean branch(int parent, Move move) {
    meter.branch();
    return !move.isAttempt() || optimum.isEmpty() || seeks(move, optimum.get());
  }

  @Override
  public void node(int level, Move move) {
    if (level > path.length) {
      path = Arrays.copyOf(path, 2 * level);
    }
    path[level - 1] = move;
    length = level;
    meter.node(level);
  }

  @Override
  public void solution(int level) {
    meter.spend(level);
    solutions.add(path());
  }
}
