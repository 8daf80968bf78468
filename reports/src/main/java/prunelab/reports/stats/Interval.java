package prunelab.reports.stats;

import prunelab.reports.text.Factors;

/** A 95% confidence interval of a factor or a mean. */
public record Interval(double low, double high) {

  public boolean holds(double factor) {
    return low <= factor && factor <= high;
  }

  /** Such as {@code 4.2 to 5.31}. */
  public String format() {
    return Factors.range(low, high);
  }
}
