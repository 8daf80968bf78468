package prunelab.search;

/**
 * Hears the events of a search, to draw it or to estimate it. A measured run has none. A node is
 * known by its level on the current path: a root has 1, and 0 stands above the roots.
 */
public interface Listener {
  /** A move from the node on this level. The search leaves it out if this returns false. */
  default boolean branch(int parent, Move move) {
    return true;
  }

  /** The same for a move that the search has made without asking. */
  default void forcedBranch(int parent, Move move) {}

  /** The node that the last branch leads to. */
  default void node(int level, Move move) {}

  /** A technique has removed branches of the node on this level. */
  default void cut(int level, Technique technique) {}

  /** The node on this level is a solution. */
  default void solution(int level) {}

  /** The search has left the node on this level, and found no solution in or below it. */
  default void failure(int level) {}

  /** A state joins the queue. */
  default void queued(Move state) {}

  /** A state leaves the queue. It has a level of the search's own choosing, but no parent. */
  default void taken(int level, Move state) {}

  /** A long stretch without nodes. */
  default void work(long steps) {}
}
