package prunelab.reports.ablation;

import java.util.Comparator;
import java.util.Optional;
import prunelab.reports.stats.Interval;
import prunelab.reports.stats.Speedup;

/**
 * The cheapest subset on half of the instances. The winner of many is partly lucky, so it is
 * measured on the other half.
 *
 * @param againstAll its speed-up over the subset of all techniques
 */
record BestSubset(long subset, int chosenOn, Speedup againstAll, boolean beatsAll) {
  /** Gains that round to the same multiple of this tie. */
  private static final double ROUNDING = 1e-9;

  /** Empty with a single instance. */
  static Optional<BestSubset> of(Attribution attribution) {
    SubsetCosts choosing = attribution.costs().half(0);
    SubsetCosts measuring = attribution.costs().half(1);
    if (measuring.instances() == 0) {
      return Optional.empty();
    }
    long all = attribution.orders().everyone();
    long best =
        choosing.subsets().stream()
            .filter(subset -> choosing.keepsUpWith(subset, all))
            .min(
                Comparator.<Long>comparingLong(
                        subset -> Math.round(choosing.gain(subset, all) / ROUNDING))
                    .thenComparingInt(Long::bitCount))
            .orElseThrow();
    Speedup gain = Gains.between(measuring, all, best);
    Interval interval = gain.interval();
    boolean beats = interval != null && interval.low() > 1 && measuring.keepsUpWith(best, all);
    return Optional.of(new BestSubset(best, choosing.instances(), gain, beats));
  }
}
