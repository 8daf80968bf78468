package prunelab.reports.stats;

import prunelab.reports.folder.Status;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Run;

/** How the costs of two configs on the same instances become one factor. */
public enum Metric {
  /** The geometric mean of the ratios of nodes. A run with no node counts as one. */
  NODES("nodes"),
  /** The geometric mean of the ratios of times. */
  TIME("time"),
  /** The ratio of total times, with a stopped run charged its limit, as a judge adds them up. */
  TOTAL_TIME("clipped total time"),
  /** The ratio of the numbers of instances solved, which a judge turns into points. */
  POINTS("points"),
  /** Like {@link #TOTAL_TIME}, but only the baseline pays for reading its input. */
  READING("total time with and without reading");

  private final String label;

  Metric(String label) {
    this.label = label;
  }

  public static Metric of(Measure measure) {
    return measure == Measure.NODES ? NODES : TIME;
  }

  public String label() {
    return label;
  }

  /** A config's time over all instances, with a stopped run charged its limit. */
  public static double clippedTotalMs(ConfigResults config) {
    return Math.exp(new Side(config.outcomes(), TOTAL_TIME, false).logCost());
  }

  /**
   * Whether an interval must allow for the workers' bias. In reading, a run is set against itself,
   * so that cancels.
   */
  public boolean needsRepeats() {
    return isTimed() && this != READING;
  }

  boolean isGeometric() {
    return this == NODES || this == TIME;
  }

  /** Whether the value differs from one worker JVM to the next. */
  boolean isTimed() {
    return this != NODES && this != POINTS;
  }

  /** What a run adds to its side's sum, or NaN if that was not measured. */
  double term(Run run, boolean baseline) {
    double charged =
        run.status().stopped() && run.timeLimitMs() > 0 ? run.timeLimitMs() : run.wallMs();
    return switch (this) {
      case NODES ->
          run.nodes() == Run.UNCOUNTED
              ? Double.NaN
              : Math.log(Measure.NODES.positive((double) run.nodes()));
      case TIME -> Math.log(Measure.TIME.positive(run.wallMs()));
      case TOTAL_TIME -> charged;
      case POINTS -> run.status() == Status.SOLVED ? 1 : 0;
      case READING -> charged + (baseline ? run.readMs() : 0);
    };
  }

  /** The logarithm of a side's cost, from the sum of its terms over so many instances. */
  double logCost(double sum, int instances) {
    if (isGeometric()) {
      return sum / instances;
    }
    // Half a point keeps a config that solved nothing finite.
    return this == POINTS ? -Math.log(Math.max(0.5, sum)) : Math.log(Measure.TIME.positive(sum));
  }
}
