package prunelab.reports.stats;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import prunelab.reports.folder.Status;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Outcome;
import prunelab.reports.model.Repeat;

/** How the costs of two configs on the same instances become one factor. */
public final class Ratio {
  private enum Kind {
    GEOMETRIC_MEAN,
    TOTAL_TIME,
    POINTS,
    READING
  }

  /** The ratio of total times, with a stopped run charged its limit, as a judge adds them up. */
  public static final Ratio TOTAL_TIME = new Ratio(Kind.TOTAL_TIME, Measure.TIME, 0);

  /** The ratio of the numbers of instances solved, which a judge turns into points. */
  public static final Ratio POINTS = new Ratio(Kind.POINTS, Measure.TIME, 0);

  /** Like {@link #TOTAL_TIME}, but only the baseline pays for reading its input. */
  public static final Ratio READING = new Ratio(Kind.READING, Measure.TIME, 0);

  /** As in SCIP: 42 nodes against none is no gain of 42 times. */
  private static final double COUNT_SHIFT = 100;

  private final Kind kind;
  private final Measure measure;
  private final double shift;

  private Ratio(Kind kind, Measure measure, double shift) {
    this.kind = kind;
    this.measure = measure;
    this.shift = shift;
  }

  /** The shifted geometric mean, with a shift of 100 for a count and none for time. */
  public static Ratio of(Measure measure) {
    return of(measure, measure.isTime() ? 0 : COUNT_SHIFT);
  }

  /**
   * The geometric mean of (baseline + shift) / (config + shift). With no shift, a count of zero
   * counts as one.
   */
  public static Ratio of(Measure measure, double shift) {
    return new Ratio(Kind.GEOMETRIC_MEAN, measure, shift);
  }

  public Measure measure() {
    return measure;
  }

  /** In the measure's own unit. */
  public double shift() {
    return shift;
  }

  /** The logarithm of a shifted cost, as a mean over the decisive repeats; NaN if not measured. */
  public double logCost(Outcome outcome) {
    List<Repeat> runs = outcome.decisiveRepeats();
    double sum = 0;
    for (Repeat run : runs) {
      sum += term(run, false);
    }
    return logCost(sum / runs.size(), 1);
  }

  /** The ratio that a claim names, if there is one. */
  public static Optional<Ratio> named(String name) {
    return Stream.of(of(Measure.NODES), of(Measure.TIME), TOTAL_TIME, POINTS, READING)
        .filter(ratio -> ratio.name().equals(name))
        .findFirst();
  }

  /** The spelling in a claim of {@code run.json}. */
  public String name() {
    return isGeometric() ? measure.id().toUpperCase(Locale.ROOT) : kind.name();
  }

  public String label() {
    return switch (kind) {
      case GEOMETRIC_MEAN -> measure.label();
      case TOTAL_TIME -> "clipped total time";
      case POINTS -> "points";
      case READING -> "total time with and without reading";
    };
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
    return isTimed() && kind != Kind.READING;
  }

  public boolean isGeometric() {
    return kind == Kind.GEOMETRIC_MEAN;
  }

  /** Whether the value differs from one worker JVM to the next. */
  public boolean isTimed() {
    return measure.isTime() && kind != Kind.POINTS;
  }

  /** What a run adds to its side's sum, or NaN if that was not measured. */
  double term(Repeat run, boolean baseline) {
    double charged =
        run.status().stopped() && run.timeLimitMs() > 0 ? run.timeLimitMs() : run.timeMs();
    return switch (kind) {
      case GEOMETRIC_MEAN -> Math.log(measure.positive(bound(run) + shift));
      case TOTAL_TIME -> charged;
      case POINTS -> run.status() == Status.SOLVED ? 1 : 0;
      case READING -> charged + (baseline ? run.readMs() : 0);
    };
  }

  /** How far a run overshot its time limit is chance, and no part of its cost. */
  private double bound(Repeat run) {
    return measure.isTime() && run.status() == Status.TIME_LIMIT && run.timeLimitMs() > 0
        ? Math.min(run.timeMs(), run.timeLimitMs())
        : measure.of(run).orElse(Double.NaN);
  }

  /** The logarithm of a side's cost, from the sum of its terms over so many instances. */
  double logCost(double sum, int instances) {
    return switch (kind) {
      case GEOMETRIC_MEAN -> sum / instances;
      case TOTAL_TIME, READING -> Math.log(measure.positive(sum));
      // Half a point keeps a config that solved nothing finite.
      case POINTS -> -Math.log(Math.max(0.5, sum));
    };
  }
}
