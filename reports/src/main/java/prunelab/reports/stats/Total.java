package prunelab.reports.stats;

import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import prunelab.reports.folder.Origin;
import prunelab.reports.model.Outcome;

/**
 * One config's score as a judge adds it up, for each instance.
 *
 * @param mean the clipped time in milliseconds, or the share solved; NaN without an instance
 * @param interval null for one instance, and for times from one repeat or from too few instances
 */
public record Total(double mean, @Nullable Interval interval) {
  /**
   * The mean over these outcomes, with its 95% interval.
   *
   * @param stratum as in {@link JudgeView#speedup}
   */
  public static Total of(List<Outcome> outcomes, JudgeView view, ToIntFunction<Origin> stratum) {
    Side side = new Side(outcomes, view, false);
    double mean = side.mean();
    if (side.size() < 2 || (view != JudgeView.POINTS && side.repeats() == 1)) {
      return new Total(mean, null);
    }
    int[] strata = outcomes.stream().map(Outcome::origin).mapToInt(stratum).toArray();
    if (view == JudgeView.POINTS) {
      double[] solved = IntStream.range(0, side.size()).mapToDouble(side::term).toArray();
      return new Total(mean, ofShare(mean, Spread.ofMean(solved, strata).variance(), side.size()));
    }
    if (side.mayLackItsTail()) {
      return new Total(mean, null);
    }
    double[] influences = IntStream.range(0, side.size()).mapToDouble(side::influence).toArray();
    Spread spread =
        Spread.ofMean(influences, strata).plus(side.betweenRepeats()).plus(side.oneMoreInstance());
    return new Total(mean, spread.around(Math.log(mean), Spread.TAIL));
  }

  /** Clopper and Pearson's, on as many plain draws as would have this variance. */
  private static Interval ofShare(double share, double variance, int size) {
    double draws = variance > 0 ? Math.max(size, share * (1 - share) / variance) : size;
    return Interval.ofShare(share * draws, (1 - share) * draws, Spread.TAIL);
  }
}
