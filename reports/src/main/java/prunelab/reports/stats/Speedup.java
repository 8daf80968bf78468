package prunelab.reports.stats;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Ending;
import prunelab.reports.model.Outcome;
import prunelab.reports.text.Factors;

/**
 * How many times cheaper a config is than a baseline, paired by instance.
 *
 * @param interval null where the runs are too few to show their spread; see {@link Interval#NEEDS}
 * @param pairs the instances that both ran without a fault, even if both were stopped
 * @param bothStopped the pairs in which both hit a limit; they are left out of a geometric mean
 * @param apart whether it is a ratio of the times of configs that did not take turns
 */
public record Speedup(
    double factor,
    @Nullable Interval interval,
    Bound bound,
    int pairs,
    int bothStopped,
    boolean apart) {
  /** What stopped runs have done to the factor. */
  public enum Bound {
    /** No run was stopped, or the ratio has its own rule for those. */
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

  /** Empty if no pair says anything, or the ratio was not measured. */
  public static Optional<Speedup> of(ConfigResults baseline, ConfigResults config, Ratio ratio) {
    return of(
        Pair.all(baseline, config), ratio, ratio.isTimed() && baseline.round() != config.round());
  }

  /** The same, for chosen pairs. */
  public static Optional<Speedup> of(List<Pair> pairs, Ratio ratio) {
    return of(pairs, ratio, false);
  }

  private static Optional<Speedup> of(List<Pair> pairs, Ratio ratio, boolean apart) {
    List<Outcome> from = new ArrayList<>();
    List<Outcome> to = new ArrayList<>();
    int bothStopped = 0;
    for (Pair pair : pairs) {
      bothStopped += pair.bothStopped() ? 1 : 0;
      if (!(pair.bothStopped() && ratio.isGeometric())
          && !Double.isNaN(
              ratio.term(pair.baseline().decisiveRepeats().get(0), true)
                  + ratio.term(pair.config().decisiveRepeats().get(0), false))) {
        from.add(pair.baseline());
        to.add(pair.config());
      }
    }
    if (from.isEmpty()) {
      return Optional.empty();
    }
    Side before = new Side(from, ratio, true);
    Side after = new Side(to, ratio, false);
    double factor = Math.exp(before.logCost() - after.logCost());
    Bound bound = ratio.isGeometric() ? Bound.of(anyStopped(from), anyStopped(to)) : Bound.EXACT;
    return Optional.of(
        new Speedup(
            factor, Uncertainty.of(before, after, ratio), bound, pairs.size(), bothStopped, apart));
  }

  /** Such as {@code 1.25x}, {@code at least 40x} or {@code 2.00x (apart)}. */
  public String format() {
    return bound.words + Factors.format(factor) + (apart ? " " + TimeCaveats.APART_MARK : "");
  }

  private static boolean anyStopped(List<Outcome> outcomes) {
    return outcomes.stream().anyMatch(outcome -> outcome.ending() == Ending.STOPPED);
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
        0,
        false);
  }
}
