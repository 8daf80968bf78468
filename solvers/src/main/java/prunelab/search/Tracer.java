package prunelab.search;

/** Watches a search for {@code prunelab tree}. A measured run has none. */
public interface Tracer {
  /**
   * A node of a recursive search. Its parent is the latest node with a smaller depth.
   *
   * @param label the move that led to it, or empty
   */
  void node(int depth, String label);

  /** A state from a queue, which has a level but no place in a tree. */
  void state(int level);

  /** A cut at the latest node that is no deeper than {@code depth}. */
  void cut(Technique technique, int depth);
}
