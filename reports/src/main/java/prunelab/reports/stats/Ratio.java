package prunelab.reports.stats;

import java.util.List;
import java.util.stream.Stream;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Measure;
import prunelab.reports.model.SuiteResults;

/**
 * How two values of a measure become a factor: (baseline + shift) / (config + shift), or its
 * inverse where higher is better.
 *
 * @param shift in the measure's own unit
 * @param least what a 0 counts as where there is no shift
 */
public record Ratio(Measure measure, double shift, double least, boolean higherIsBetter) {
  /** As in SCIP: 42 nodes against none is no gain of 42 times. */
  private static final double COUNT_SHIFT = 100;

  private static final double NANOSECOND = 1e-6;

  /** For time, nodes and our own counters. */
  public static Ratio of(Measure measure) {
    return measure.isTime()
        ? new Ratio(measure, 0, NANOSECOND, false)
        : new Ratio(measure, COUNT_SHIFT, 1, false);
  }

  /**
   * For any measure of these suites. A counter of a program, or of a file from elsewhere, which has
   * no memory, may be on any scale.
   */
  public static Ratio of(Measure measure, SuiteResults... suites) {
    List<ConfigResults> configs =
        Stream.of(suites).flatMap(suite -> suite.configs().stream()).toList();
    boolean higher =
        Stream.of(suites).anyMatch(suite -> suite.higherIsBetter().contains(measure.id()));
    boolean ours =
        List.of(Measure.TIME, Measure.NODES, Measure.MEMORY).contains(measure)
            || (configs.stream().noneMatch(ConfigResults::process)
                && Stream.of(suites).allMatch(suite -> suite.has(Measure.MEMORY)));
    if (ours && !higher) {
      return of(measure);
    }
    double least =
        configs.stream()
            .flatMap(config -> config.outcomes().stream())
            .flatMap(outcome -> outcome.repeats().stream())
            .flatMapToDouble(run -> measure.of(run).stream())
            .filter(value -> value > 0)
            .min()
            .orElse(1);
    // A rule that takes a count to 0 everywhere must not tie with the least count that it saves.
    boolean anyAllZero =
        configs.stream()
            .anyMatch(
                config ->
                    config.outcomes().stream()
                            .flatMapToDouble(outcome -> measure.of(outcome).stream())
                            .max()
                            .orElse(1)
                        == 0);
    return new Ratio(measure, 0, anyAllZero ? Math.min(1, least / 2) : least, higher);
  }

  public Ratio shifted(double by) {
    return new Ratio(measure, by, least, higherIsBetter);
  }

  /** The value as a logarithm can take it. */
  public double positive(double value) {
    return value > 0 ? value : least;
  }

  /** Lower is better, whatever the measure. */
  double logCost(double value) {
    return (higherIsBetter ? -1 : 1) * Math.log(positive(value + shift));
  }
}
