package prunelab.estimate;

import java.util.List;

/**
 * The nodes that a config would count if it ran to its end.
 *
 * @param low with {@code high}, a 95% interval; that is infinite for a lower bound
 * @param why a clause that says why it is a lower bound or there is no number; else empty
 * @param byBranch the nodes under each top-level move, in the search's order
 * @param byDepth the nodes on each level, from the roots down
 */
public record Estimate(
    Kind kind,
    double nodes,
    double low,
    double high,
    String why,
    List<Part> byBranch,
    double[] byDepth) {
  /** How much is known. */
  public enum Kind {
    EXACT,
    ESTIMATED,
    AT_LEAST,
    NONE
  }

  /** A top-level move, and the nodes that it leads to, with an interval or a bound of their own. */
  public record Part(String move, double nodes, double low, double high) {}

  public static Estimate none(String why) {
    return new Estimate(Kind.NONE, 0, 0, Double.POSITIVE_INFINITY, why, List.of(), new double[0]);
  }
}
