package prunelab.reports.stats;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import prunelab.reports.folder.Status;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Measure;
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
  public static final Ratio TOTAL_TIME = new Ratio(Kind.TOTAL_TIME, Measure.TIME);

  /** The ratio of the numbers of instances solved, which a judge turns into points. */
  public static final Ratio POINTS = new Ratio(Kind.POINTS, Measure.TIME);

  /** Like {@link #TOTAL_TIME}, but only the baseline pays for reading its input. */
  public static final Ratio READING = new Ratio(Kind.READING, Measure.TIME);

  private final Kind kind;
  private final Measure measure;

  private Ratio(Kind kind, Measure measure) {
    this.kind = kind;
    this.measure = measure;
  }

  /** The geometric mean of the ratios in a measure. A count of zero counts as one. */
  public static Ratio of(Measure measure) {
    return new Ratio(Kind.GEOMETRIC_MEAN, measure);
  }

  /** The same, with the shift added to each cost first. */
  public static Ratio of(Measure measure, double shift) {
    return of(measure);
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
      case GEOMETRIC_MEAN -> Math.log(measure.positive(measure.of(run).orElse(Double.NaN)));
      case TOTAL_TIME -> charged;
      case POINTS -> run.status() == Status.SOLVED ? 1 : 0;
      case READING -> charged + (baseline ? run.readMs() : 0);
    };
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
