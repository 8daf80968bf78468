package prunelab.reports.stats;

import prunelab.reports.text.Factors;

/** A confidence interval of a factor or a mean. */
public record Interval(double low, double high) {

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
