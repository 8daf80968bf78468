package prunelab.reports.stats;

/** A 95% confidence interval of a factor. */
public record Interval(double low, double high) {
  public boolean holds(double factor) {
    return low <= factor && factor <= high;
  }

  /** Such as {@code 4.2 to 5.31}. */
  public String format() {
    return Speedup.digits(low) + " to " + Speedup.digits(high);
  }
}
