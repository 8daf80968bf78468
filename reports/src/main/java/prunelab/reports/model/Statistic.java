package prunelab.reports.model;

/**
 * A statistic of runs, some of which may have been stopped.
 *
 * @param lowerBound whether the value could have been larger without the limits
 */
public record Statistic(double value, boolean lowerBound) {
  /** Such as {@code 12k} or {@code ≥ 1 s}. */
  public String format(Measure measure) {
    return (lowerBound ? "≥ " : "") + measure.format(value);
  }
}
