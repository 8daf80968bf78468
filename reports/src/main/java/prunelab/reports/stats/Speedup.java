package prunelab.reports.stats;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.statistics.descriptive.Variance;
import org.apache.commons.statistics.distribution.TDistribution;
import org.jspecify.annotations.Nullable;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Outcome;
import prunelab.reports.model.Verdict;

/**
 * How many times cheaper a config is than a baseline, paired by instance.
 *
 * <p>The interval adds three variances of the log factor: between instances, by the jackknife, and
 * between the workers of each config, from the repeats. It is Student's, with Welch's degrees of
 * freedom. With one instance, it speaks of that instance alone.
 *
 * @param interval null for times with one repeat, where the bias of the workers is unknown
 * @param pairs the instances that both ran without a fault, silent ones included
 * @param silent the pairs in which both hit a limit; they are left out of a geometric mean
 */
public record Speedup(
    double factor, @Nullable Interval interval, Bound bound, int pairs, int silent) {
  /** What stopped runs have done to the factor. */
  public enum Bound {
    /** No run was stopped, or the metric has its own rule for those. */
    EXACT(""),
    /** Only the baseline was stopped. */
    AT_LEAST("at least "),
    /** Only the config was stopped. */
    AT_MOST("at most "),
    /** Each was stopped where the other was not, so the truth may lie on either side. */
    UNKNOWN("roughly ");

    private final String words;

    Bound(String words) {
      this.words = words;
    }
  }

  /** Empty if no pair says anything, or the metric was not measured. */
  public static Optional<Speedup> of(ConfigResults baseline, ConfigResults config, Metric metric) {
    List<Outcome> from = new ArrayList<>();
    List<Outcome> to = new ArrayList<>();
    List<Pair> pairs = Pair.all(baseline, config);
    int silent = 0;
    for (Pair pair : pairs) {
      silent += pair.isSilent() ? 1 : 0;
      if (!(pair.isSilent() && metric.isGeometric())
          && !Double.isNaN(
              metric.term(pair.baseline().decisiveRuns().get(0), true)
                  + metric.term(pair.config().decisiveRuns().get(0), false))) {
        from.add(pair.baseline());
        to.add(pair.config());
      }
    }
    if (from.isEmpty()) {
      return Optional.empty();
    }
    Side before = new Side(from, metric, true);
    Side after = new Side(to, metric, false);
    double factor = Math.exp(before.logCost() - after.logCost());
    Bound bound = metric.isGeometric() ? bound(anyStopped(from), anyStopped(to)) : Bound.EXACT;
    boolean sameWorkers = baseline.name().equals(config.name());
    return Optional.of(
        new Speedup(
            factor,
            interval(factor, before, after, from.size(), sameWorkers),
            bound,
            pairs.size(),
            silent));
  }

  /** Such as {@code 1.25x} or {@code at least 40x}. */
  public String format() {
    return bound.words + digits(factor) + "x";
  }

  /** A factor to three digits, with a point in every locale. */
  public static String digits(double factor) {
    BigDecimal rounded = BigDecimal.valueOf(factor).round(new MathContext(3));
    return factor < 1e-4 || factor >= 1e7
        ? String.format(Locale.ROOT, "%.1e", factor)
        : rounded.setScale(Math.max(factor < 10 ? 2 : 0, rounded.scale())).toPlainString();
  }

  private static boolean anyStopped(List<Outcome> outcomes) {
    return outcomes.stream().anyMatch(outcome -> outcome.verdict() == Verdict.STOPPED);
  }

  private static Bound bound(boolean baselineStopped, boolean configStopped) {
    if (baselineStopped) {
      return configStopped ? Bound.UNKNOWN : Bound.AT_LEAST;
    }
    return configStopped ? Bound.AT_MOST : Bound.EXACT;
  }

  /** A source of error in the log factor, estimated from {@code freedom + 1} values. */
  private record Spread(double variance, int freedom) {
    static Spread of(double[] values, double scale) {
      return values.length < 2
          ? new Spread(0, 1)
          : new Spread(
              scale * Variance.of(values).getAsDouble() / values.length, values.length - 1);
    }
  }

  private static @Nullable Interval interval(
      double factor, Side before, Side after, int instances, boolean sameWorkers) {
    if (!sameWorkers && (before.hidesWorkerBias() || after.hidesWorkerBias())) {
      return null;
    }
    double[] leftOut =
        IntStream.range(0, instances > 1 ? instances : 0)
            .mapToDouble(i -> before.logCostWithout(i) - after.logCostWithout(i))
            .toArray();
    double workers = sameWorkers ? 0 : 1;
    List<Spread> spreads =
        List.of(
            Spread.of(leftOut, Math.pow(instances - 1.0, 2)),
            Spread.of(before.logCostByRepeat(), workers),
            Spread.of(after.logCostByRepeat(), workers));
    double variance = spreads.stream().mapToDouble(Spread::variance).sum();
    if (variance < 1e-24) {
      return new Interval(factor, factor);
    }
    double freedom =
        1
            / spreads.stream()
                .mapToDouble(spread -> Math.pow(spread.variance / variance, 2) / spread.freedom)
                .sum();
    double width =
        Math.exp(
            Math.min(
                100,
                TDistribution.of(freedom).inverseCumulativeProbability(0.975)
                    * Math.sqrt(variance)));
    return new Interval(factor / width, factor * width);
  }
}
