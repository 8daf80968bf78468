package prunelab.search;

/** For tests that call a part of a solver directly. */
public final class Searches {
  private Searches() {}

  /** A search with no techniques and no limits. */
  public static Search unlimited() {
    return new Search(0, Limits.NONE, null);
  }

  /** A search that throws after so many nodes. */
  public static Search upTo(long nodes) {
    return new Search(0, Limits.ofNodes(nodes), null);
  }
}
