package prunelab.reports.model;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;

/**
 * One measure of some outcomes, a value an instance. Failed outcomes have no value.
 *
 * @param exact the values of solved instances, ascending
 * @param bounds the lower bounds of the others, ascending
 */
public record CostSample(double[] exact, double[] bounds) {
  /** Empty if nothing was measured. Otherwise an outcome with no value counts as "at least 0". */
  public static CostSample of(List<Outcome> outcomes, Measure measure) {
    DoubleStream.Builder exact = DoubleStream.builder();
    DoubleStream.Builder bounds = DoubleStream.builder();
    boolean measured = false;
    for (Outcome outcome : outcomes) {
      Ending ending = outcome.ending();
      if (ending != Ending.FAILED) {
        OptionalDouble value = measure.of(outcome);
        measured |= value.isPresent();
        (ending == Ending.SOLVED && value.isPresent() ? exact : bounds).add(value.orElse(0));
      }
    }
    return new CostSample(
        exact.build().sorted().toArray(),
        measured ? bounds.build().sorted().toArray() : new double[0]);
  }

  public boolean isEmpty() {
    return exact.length + bounds.length == 0;
  }

  /** The exact values, then the bounds. */
  public DoubleStream values() {
    return DoubleStream.concat(Arrays.stream(exact), Arrays.stream(bounds));
  }

  /** The median, which is exact only if it would stay put were every bound infinite. */
  public Optional<Statistic> median() {
    if (isEmpty()) {
      return Optional.empty();
    }
    double least = middle(values().sorted().toArray());
    double[] unlimited = values().toArray();
    Arrays.fill(unlimited, exact.length, unlimited.length, Double.POSITIVE_INFINITY);
    return Optional.of(new Statistic(least, middle(unlimited) > least));
  }

  /** The geometric mean, which any bound makes a bound. */
  public Optional<Statistic> geometricMean(DoubleUnaryOperator positive) {
    return values().map(positive).map(Math::log).average().stream()
        .mapToObj(mean -> new Statistic(Math.exp(mean), bounds.length > 0))
        .findFirst();
  }

  /** The median of ascending values. */
  public static double middle(double[] sorted) {
    return sorted[(sorted.length - 1) / 2] / 2 + sorted[sorted.length / 2] / 2;
  }
}
