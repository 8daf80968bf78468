package prunelab.reports.stats;

import org.apache.commons.statistics.distribution.BetaDistribution;
import prunelab.reports.text.Factors;

/** A confidence interval of a factor, a mean or a share. */
public record Interval(double low, double high) {

  /**
   * Clopper and Pearson's for a share, which covers at least as often as it says, whatever that is.
   */
  public static Interval ofShare(double hits, double misses, double tail) {
    return new Interval(lowestShare(hits, misses, tail), 1 - lowestShare(misses, hits, tail));
  }

  private static double lowestShare(double hits, double misses, double tail) {
    return hits == 0 ? 0 : BetaDistribution.of(hits, misses + 1).inverseCumulativeProbability(tail);
  }

  public boolean holds(double factor) {
    return low <= factor && factor <= high;
  }

  /** Such as {@code 4.2 to 5.31}. */
  public String format() {
    return Factors.range(low, high);
  }

  /** How far either end lies from the middle: 0.05 for 5%. */
  public double reach() {
    return Math.sqrt(high / low) - 1;
  }
}
