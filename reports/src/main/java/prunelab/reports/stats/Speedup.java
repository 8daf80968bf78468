package prunelab.reports.stats;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Outcome;
import prunelab.reports.model.Verdict;
import prunelab.reports.text.Factors;

/**
 * How many times cheaper a config is than a baseline, paired by instance.
 *
 * @param interval null where the runs are too few to show their spread; see {@link Interval#NEEDS}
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

    public static Bound of(boolean baselineStopped, boolean configStopped) {
      if (baselineStopped) {
        return configStopped ? UNKNOWN : AT_LEAST;
      }
      return configStopped ? AT_MOST : EXACT;
    }

    Bound(String words) {
      this.words = words;
    }
  }

  /** Empty if no pair says anything, or the metric was not measured. */
  public static Optional<Speedup> of(ConfigResults baseline, ConfigResults config, Metric metric) {
    return of(Pair.all(baseline, config), metric);
  }

  /** The same, for chosen pairs. */
  public static Optional<Speedup> of(List<Pair> pairs, Metric metric) {
    List<Outcome> from = new ArrayList<>();
    List<Outcome> to = new ArrayList<>();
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
    Bound bound = metric.isGeometric() ? Bound.of(anyStopped(from), anyStopped(to)) : Bound.EXACT;
    return Optional.of(
        new Speedup(factor, Uncertainty.of(before, after, metric), bound, pairs.size(), silent));
  }

  /** Such as {@code 1.25x} or {@code at least 40x}. */
  public String format() {
    return bound.words + Factors.format(factor);
  }

  private static boolean anyStopped(List<Outcome> outcomes) {
    return outcomes.stream().anyMatch(outcome -> outcome.verdict() == Verdict.STOPPED);
  }

  /**
   * The geometric mean of gains that are given as logarithms, one for each instance.
   *
   * @param bySample the same mean as each sample of another kind gives it, which widens the
   *     interval
   */
  public static Speedup ofLogs(double[] byInstance, double[] bySample, Bound bound) {
    double mean = Arrays.stream(byInstance).average().orElse(0);
    return new Speedup(
        Math.exp(mean),
        Uncertainty.around(mean, byInstance, bySample),
        bound,
        byInstance.length,
        0);
  }
}
