package prunelab.search;

import java.util.Arrays;

/**
 * The path to a search's current node. It turns the depths that a search gives into a listener's
 * levels.
 */
final class Trail {
  final Listener listener;
  private int[] depths = new int[64];
  private int level;

  /** The nodes up to this level have a solution below them. */
  private int fruitful;

  private Move next = Move.NONE;
  private boolean announced;

  Trail(Listener listener) {
    this.listener = listener;
  }

  void name(Move move) {
    next = move;
  }

  boolean branch(int parentDepth, Move move) {
    backTo(parentDepth);
    announced = listener.branch(level, move);
    next = announced ? move : Move.NONE;
    return announced;
  }

  void enter(int depth) {
    if (!announced) {
      backTo(depth - 1);
      listener.forcedBranch(level, next);
    }
    if (++level == depths.length) {
      depths = Arrays.copyOf(depths, 2 * level);
    }
    depths[level] = depth;
    announced = false;
    listener.node(level, takeName());
  }

  void take(int queueLevel) {
    listener.taken(queueLevel, takeName());
  }

  void cut(Technique technique, int depth) {
    backTo(depth);
    listener.cut(level, technique);
  }

  void solution() {
    fruitful = level;
    listener.solution(level);
  }

  /** Leaves the nodes that are deeper than this. */
  void backTo(int depth) {
    for (; level > 0 && depths[level] > depth; level--) {
      if (level > fruitful) {
        listener.failure(level);
      } else {
        fruitful--;
      }
    }
  }

  private Move takeName() {
    Move move = next;
    next = Move.NONE;
    return move;
  }
}
