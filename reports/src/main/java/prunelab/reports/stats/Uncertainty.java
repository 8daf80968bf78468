package prunelab.reports.stats;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.statistics.descriptive.Variance;
import org.apache.commons.statistics.distribution.TDistribution;
import org.jspecify.annotations.Nullable;

/**
 * The 95% interval of a speed-up. It covers the choice of instances, and the speed bias of each
 * config's workers, which the repeats reveal. With one instance, a time's interval speaks of that
 * instance alone, and a count has none.
 */
final class Uncertainty {
  private static final int RESAMPLES = 2000;
  private static final double TAIL = 0.025;

  /** A source of error in the log factor, estimated from {@code freedom + 1} values. */
  private record Spread(double variance, int freedom) {
    static final Spread NONE = new Spread(0, 0);

    static Spread ofMean(double[] values) {
      return values.length < 2
          ? NONE
          : new Spread(Variance.of(values).getAsDouble() / values.length, values.length - 1);
    }
  }

  private Uncertainty() {}

  /**
   * Null for times from one repeat, where the bias of the workers is unknown, and where nothing
   * could vary.
   */
  static @Nullable Interval of(Side before, Side after, Ratio ratio) {
    List<Spread> spreads = new ArrayList<>();
    if (ratio.needsRepeats()) {
      if (before.hidesWorkerBias() || after.hidesWorkerBias()) {
        return null;
      }
      spreads.add(Spread.ofMean(before.logCostByRepeat()));
      spreads.add(Spread.ofMean(after.logCostByRepeat()));
    }
    if (before.size() < 2 && spreads.stream().allMatch(Spread.NONE::equals)) {
      return null;
    }
    double centre = before.logCost() - after.logCost();
    if (ratio.isGeometric()) {
      spreads.add(
          Spread.ofMean(
              IntStream.range(0, before.size())
                  .mapToDouble(i -> before.term(i) - after.term(i))
                  .toArray()));
      double width = halfWidth(spreads);
      return new Interval(Math.exp(centre - width), Math.exp(centre + width));
    }
    // A few instances dominate a total, which makes its error lopsided. Resampling follows that.
    double[] resampled = bootstrap(before, after, ratio);
    double below = centre - resampled[(int) (TAIL * RESAMPLES)];
    double above = resampled[(int) ((1 - TAIL) * RESAMPLES)] - centre;
    double workers = halfWidth(spreads);
    return new Interval(
        Math.exp(centre - Math.hypot(below, workers)),
        Math.exp(centre + Math.hypot(above, workers)));
  }

  /**
   * The interval of a factor whose logarithm is the mean of either array. Null if a single sample
   * hides the spread of its kind, or if nothing could vary.
   */
  static @Nullable Interval around(double centre, double[] byInstance, double[] bySample) {
    if (bySample.length == 1 || (bySample.length == 0 && byInstance.length < 2)) {
      return null;
    }
    double width = halfWidth(List.of(Spread.ofMean(byInstance), Spread.ofMean(bySample)));
    return new Interval(Math.exp(centre - width), Math.exp(centre + width));
  }

  /** Student's, with Welch's degrees of freedom. */
  private static double halfWidth(List<Spread> spreads) {
    double variance = spreads.stream().mapToDouble(Spread::variance).sum();
    if (variance < 1e-24) {
      return 0;
    }
    double freedom =
        1
            / spreads.stream()
                .filter(spread -> spread.freedom > 0)
                .mapToDouble(spread -> Math.pow(spread.variance / variance, 2) / spread.freedom)
                .sum();
    return Math.min(
        100,
        TDistribution.of(freedom).inverseCumulativeProbability(1 - TAIL) * Math.sqrt(variance));
  }

  /** Log factors of resampled suites, ascending. The seed is fixed, so that a report repeats. */
  private static double[] bootstrap(Side before, Side after, Ratio ratio) {
    Random random = new Random(1);
    int size = before.size();
    double[] factors = new double[RESAMPLES];
    for (int resample = 0; resample < RESAMPLES; resample++) {
      double beforeSum = 0;
      double afterSum = 0;
      for (int draw = 0; draw < size; draw++) {
        int instance = random.nextInt(size);
        beforeSum += before.term(instance);
        afterSum += after.term(instance);
      }
      factors[resample] = ratio.logCost(beforeSum, size) - ratio.logCost(afterSum, size);
    }
    Arrays.sort(factors);
    return factors;
  }
}
