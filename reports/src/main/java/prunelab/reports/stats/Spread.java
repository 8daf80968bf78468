package prunelab.reports.stats;

import static java.util.stream.Collectors.groupingBy;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.TDistribution;

/**
 * The sampling error of a mean. Those of independent sources add up.
 *
 * @param skew its third cumulant
 * @param doubt the squared variance over its degrees of freedom
 * @param repeatVariance with {@code repeatDoubt}, the part that comes from differences between
 *     repeats
 */
public record Spread(
    double variance, double skew, double doubt, double repeatVariance, double repeatDoubt) {
  public static final Spread NONE = new Spread(0, 0, 0);

  /** The chance that each end of an interval may miss. */
  public static final double TAIL = 0.025;

  /** The same for an interval that is looked at after each round. */
  public static final double TAIL_IN_ROUNDS = 0.005;

  private static final int SMALLEST_STRATUM = 5;
  private static final double ROUNDING = 1e-24;

  /** It keeps the ends finite. */
  private static final double WIDEST = 100;

  private Spread(double variance, double skew, double doubt) {
    this(variance, skew, doubt, 0, 0);
  }

  public static Spread ofMean(double[] values) {
    int size = values.length;
    if (size < 2) {
      return NONE;
    }
    double mean = Arrays.stream(values).average().orElseThrow();
    double squares = 0;
    double cubes = 0;
    for (double value : values) {
      double share = (value - mean) / size;
      squares += share * share;
      cubes += share * share * share;
    }
    double variance = squares * size / (size - 1);
    return new Spread(variance, cubes, variance * variance / (size - 1));
  }

  /** Within strata only, unless a stratum has too few values to show its spread. */
  static Spread ofMean(double[] values, int[] strata) {
    Collection<List<Integer>> members =
        IntStream.range(0, values.length)
            .boxed()
            .collect(groupingBy(i -> strata[i], TreeMap::new, Collectors.toList()))
            .values();
    if (members.stream().anyMatch(stratum -> stratum.size() < SMALLEST_STRATUM)) {
      return ofMean(values);
    }
    return members.stream()
        .map(
            stratum ->
                ofMean(stratum.stream().mapToDouble(i -> values[i]).toArray())
                    .times((double) stratum.size() / values.length))
        .reduce(NONE, Spread::pooled);
  }

  /** An error of this size that none of so many values showed. A single one speaks of itself. */
  public static Spread ofUnseen(double error, int size) {
    return size < 2 ? NONE : new Spread(error * error, 0, Math.pow(error, 4) / size);
  }

  boolean isNone() {
    return variance < ROUNDING;
  }

  /**
   * Each source keeps its own degrees of freedom, weighted by its variance. Welch's formula would
   * forget those of three repeats whenever they happen to agree.
   */
  public Spread plus(Spread other) {
    double sum = variance + other.variance;
    return new Spread(
        sum,
        skew + other.skew,
        sum * (doubtByVariance() + other.doubtByVariance()),
        repeatVariance + other.repeatVariance,
        repeatDoubt + other.repeatDoubt);
  }

  private double doubtByVariance() {
    return variance == 0 ? 0 : doubt / variance;
  }

  /** Welch's formula, for sources of like size. */
  private Spread pooled(Spread other) {
    return new Spread(variance + other.variance, skew + other.skew, doubt + other.doubt);
  }

  public Spread times(double weight) {
    double square = weight * weight;
    return new Spread(variance * square, skew * square * weight, doubt * square * square);
  }

  /** The same as an error between repeats, which are too few to show a skew. */
  Spread ofRepeats() {
    return new Spread(variance, 0, doubt, variance, doubtByVariance());
  }

  /** What it would be with so many times the instances and the repeats. */
  Spread with(double instances, double repeats) {
    double sum = (variance - repeatVariance) / instances + repeatVariance / repeats;
    return new Spread(
        sum,
        skew / (instances * instances),
        sum
            * ((doubtByVariance() - repeatDoubt) / (instances * instances)
                + repeatDoubt / (repeats * repeats)));
  }

  /** The 95% interval of a plain mean with this error. */
  public Interval aroundMean(double mean) {
    Interval ends = around(mean, TAIL);
    return new Interval(Math.log(ends.low()), Math.log(ends.high()));
  }

  /**
   * The interval of a factor whose logarithm has this error. It is Student's, and on the side of
   * the long tail it is longer by the first Cornish-Fisher term of a studentised mean.
   */
  Interval around(double log, double tail) {
    if (isNone()) {
      return new Interval(Math.exp(log), Math.exp(log));
    }
    double t = TDistribution.of(variance * variance / doubt).inverseCumulativeProbability(1 - tail);
    double reach = t * Math.sqrt(variance);
    double lean = skew / variance * (2 * t * t + 1) / 6;
    return new Interval(
        Math.exp(log - Math.min(WIDEST, reach - Math.min(0, lean))),
        Math.exp(log + Math.min(WIDEST, reach + Math.max(0, lean))));
  }
}
