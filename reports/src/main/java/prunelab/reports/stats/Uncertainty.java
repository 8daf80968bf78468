package prunelab.reports.stats;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import prunelab.reports.text.Plural;

/**
 * The 95% interval of a speed-up, or why it has none. It covers the choice of instances, and the
 * speed bias of each config's workers, which the repeats reveal. With one instance, a time's
 * interval speaks of that instance alone, and a count has none.
 */
record Uncertainty(@Nullable Interval interval, String whyNone) {
  private static final int FEWEST_DIFFERING = 5;
  private static final double ROUNDING = 1e-12;

  private static final Uncertainty ONE_INSTANCE = none("one instance gives no interval");

  static Uncertainty of(Side before, Side after, Ratio ratio, int[] strata) {
    if (ratio.needsRepeats() && (before.hidesWorkerBias() || after.hidesWorkerBias())) {
      return none("one repeat gives no interval in time");
    }
    if (before.size() < 2 && !(ratio.needsRepeats() && (before.repeated() || after.repeated()))) {
      return ONE_INSTANCE;
    }
    double centre = before.logCost() - after.logCost();
    double[] gains =
        IntStream.range(0, before.size())
            .mapToDouble(i -> before.influence(i) - after.influence(i))
            .toArray();
    Spread spread = Spread.ofMean(gains, strata);
    if (ratio.needsRepeats()) {
      spread = spread.plus(before.workers()).plus(after.workers());
    }
    if (ratio.isGeometric()) {
      // Times tie only where both runs were stopped.
      boolean mayTie = !ratio.isTimed() || (before.anyStopped() && after.anyStopped());
      return mayTie ? ifEnoughDiffer(gains, spread.around(centre)) : some(spread.around(centre));
    }
    if (ratio == Ratio.POINTS) {
      return some(spread.plus(before.oneMorePoint()).plus(after.oneMorePoint()).around(centre));
    }
    return before.mayLackItsTail() || after.mayLackItsTail()
        ? none(
            "a total needs "
                + Side.FEWEST_FOR_A_TOTAL
                + " instances for an interval, and has "
                + before.size())
        : some(spread.plus(before.oneMoreInstance()).around(centre));
  }

  /** For a factor whose logarithm is the mean of either array. */
  static Uncertainty around(double centre, double[] byInstance, double[] bySample) {
    if (bySample.length == 1) {
      return none("one sample gives no interval");
    }
    if (bySample.length == 0 && byInstance.length < 2) {
      return ONE_INSTANCE;
    }
    return ifEnoughDiffer(
        byInstance, Spread.ofMean(byInstance).plus(Spread.ofMean(bySample)).around(centre));
  }

  /** Where a rule helps rarely, a few gains say little of the size of the next one. */
  private static Uncertainty ifEnoughDiffer(double[] gains, Interval interval) {
    long differing = Arrays.stream(gains).filter(gain -> Math.abs(gain) > ROUNDING).count();
    if (differing >= Math.min(FEWEST_DIFFERING, gains.length)) {
      return some(interval);
    }
    String instances = Plural.of(gains.length, "instance");
    return none(
        differing == 0
            ? "equal on " + (gains.length > 1 ? "all " : "") + instances + ", so no interval"
            : "only "
                + differing
                + " of "
                + instances
                + (differing == 1 ? " differs" : " differ")
                + ", too few for an interval");
  }

  private static Uncertainty some(Interval interval) {
    return new Uncertainty(interval, "");
  }

  private static Uncertainty none(String why) {
    return new Uncertainty(null, why);
  }
}
