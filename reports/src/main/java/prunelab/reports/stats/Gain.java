package prunelab.reports.stats;

import java.util.Arrays;

/**
 * The fall in log cost on one instance.
 *
 * @param fromBound whether it starts from a bound, so that the truth may be higher
 * @param toBound whether it ends at one, so that the truth may be lower
 * @param told whether either side finished
 * @param byRepeat how far each repeat alone would move it. Workers of one repeat share their
 *     warm-up, so a repeat is set against the same repeat of the other side
 */
public record Gain(
    double log, boolean fromBound, boolean toBound, boolean told, double[] byRepeat) {
  /** What a sum starts from. */
  public static final Gain NONE = new Gain(0, false, false, false, new double[0]);

  public static Gain between(LogCost from, LogCost to) {
    return new Gain(
        from.mean() - to.mean(),
        from.isBound(),
        to.isBound(),
        from.finished() || to.finished(),
        sum(from.byRepeat(), to.byRepeat(), -1));
  }

  /** This and a share of another. */
  public Gain plus(Gain other, double weight) {
    return new Gain(
        log + weight * other.log,
        fromBound || other.fromBound,
        toBound || other.toBound,
        told || other.told,
        sum(byRepeat, other.byRepeat, weight));
  }

  /** Over the repeats that both have, unless one has none. */
  private static double[] sum(double[] one, double[] other, double weight) {
    int fewer = Math.min(one.length, other.length);
    double[] sum = new double[fewer > 0 ? fewer : Math.max(one.length, other.length)];
    Arrays.setAll(
        sum, i -> (one.length > 0 ? one[i] : 0) + (other.length > 0 ? weight * other[i] : 0));
    return sum;
  }
}
