package prunelab.reports.stats;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import prunelab.reports.folder.Origin;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Outcome;
import prunelab.reports.text.Factors;
import prunelab.reports.text.Roughly;

/**
 * How many times cheaper a config is than a baseline, paired by instance.
 *
 * @param interval that of the figure with stopped runs at their bound; null where the runs are too
 *     few to show their spread
 * @param pairs the instances that both ran without a fault, even if both were stopped
 * @param bothStopped the pairs in which both hit a limit; only {@link #on} keeps them in a
 *     geometric mean
 * @param apart whether it is a ratio of the times of configs that did not take turns
 * @param whyNoInterval a clause without a capital or a full stop; empty if there is an interval
 */
public record Speedup(
    double factor,
    @Nullable Interval interval,
    Bound bound,
    int pairs,
    int bothStopped,
    boolean apart,
    String whyNoInterval) {
  /** What stopped runs have done to the factor. */
  public enum Bound {
    /** No run was stopped, or the ratio has its own rule for those. */
    EXACT(""),
    /** Only the baseline was stopped. */
    AT_LEAST("at least "),
    /** Only the config was stopped. */
    AT_MOST("at most "),
    /**
     * Each was stopped somewhere, if only on the same instance, so the truth may lie on either
     * side.
     */
    UNKNOWN(Roughly.PREFIX);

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

  /** A figure from elsewhere, which gives no reason of its own for lacking an interval. */
  public Speedup(
      double factor,
      @Nullable Interval interval,
      Bound bound,
      int pairs,
      int bothStopped,
      boolean apart) {
    this(
        factor,
        interval,
        bound,
        pairs,
        bothStopped,
        apart,
        interval == null ? "too few runs for an interval" : "");
  }

  /** Empty if no pair says anything, or the ratio was not measured. */
  public static Optional<Speedup> of(ConfigResults baseline, ConfigResults config, Ratio ratio) {
    return of(Pair.all(baseline, config), ratio)
        .map(speedup -> speedup.withApart(ratio.isTimed() && baseline.round() != config.round()));
  }

  /** The same, for chosen pairs. */
  public static Optional<Speedup> of(List<Pair> pairs, Ratio ratio) {
    return of(pairs, ratio, origin -> 0);
  }

  /**
   * The same, for a suite that was drawn with a fixed number of instances from each stratum. Only
   * the variance within strata is then chance.
   */
  public static Optional<Speedup> of(List<Pair> pairs, Ratio ratio, ToIntFunction<Origin> stratum) {
    List<Pair> telling =
        pairs.stream().filter(pair -> !(ratio.isGeometric() && pair.bothStopped())).toList();
    return estimate(pairs, telling, ratio, stratum);
  }

  /**
   * For a table whose rows all stand on the same instances: every pair counts, with stopped runs at
   * their bound. A pair in which both were stopped leaves the truth open on both sides.
   */
  public static Optional<Speedup> on(List<Pair> pairs, Ratio ratio) {
    boolean inTime = ratio.isGeometric() && ratio.isTimed();
    List<Pair> tied =
        pairs.stream()
            .map(
                pair ->
                    inTime && pair.stoppedAlike()
                        ? new Pair(pair.baseline(), pair.baseline())
                        : pair)
            .toList();
    return estimate(pairs, tied, ratio, origin -> 0);
  }

  private static Optional<Speedup> estimate(
      List<Pair> all, List<Pair> counted, Ratio ratio, ToIntFunction<Origin> stratum) {
    List<Pair> measured =
        counted.stream()
            .filter(
                pair ->
                    !Double.isNaN(ratio.logCost(pair.baseline()) + ratio.logCost(pair.config())))
            .toList();
    if (measured.isEmpty()) {
      return Optional.empty();
    }
    List<Outcome> from = measured.stream().map(Pair::baseline).toList();
    List<Outcome> to = measured.stream().map(Pair::config).toList();
    Side before = new Side(from, ratio, true);
    Side after = new Side(to, ratio, false);
    int[] strata = from.stream().map(Outcome::origin).mapToInt(stratum).toArray();
    Uncertainty uncertainty = Uncertainty.of(before, after, ratio, strata);
    return Optional.of(
        new Speedup(
            Math.exp(before.logCost() - after.logCost()),
            uncertainty.interval(),
            ratio.isGeometric() ? Bound.of(before.anyStopped(), after.anyStopped()) : Bound.EXACT,
            all.size(),
            (int) all.stream().filter(Pair::bothStopped).count(),
            false,
            uncertainty.whyNone()));
  }

  /** The same figure, marked by whether its configs failed to take turns. */
  public Speedup withApart(boolean apart) {
    return new Speedup(factor, interval, bound, pairs, bothStopped, apart, whyNoInterval);
  }

  /** Such as {@code 1.25x}, {@code at least 40x} or {@code 2.00x (apart)}. */
  public String format() {
    return bound.words + Factors.format(factor) + (apart ? " " + TimeCaveats.APART_MARK : "");
  }

  /**
   * The geometric mean of gains that are given as logarithms, one for each instance.
   *
   * @param bySample the same mean as each sample of another kind gives it, which widens the
   *     interval
   */
  public static Speedup ofLogs(double[] byInstance, double[] bySample, Bound bound) {
    double mean = Arrays.stream(byInstance).average().orElse(0);
    Uncertainty uncertainty = Uncertainty.around(mean, byInstance, bySample);
    return new Speedup(
        Math.exp(mean),
        uncertainty.interval(),
        bound,
        byInstance.length,
        0,
        false,
        uncertainty.whyNone());
  }
}
