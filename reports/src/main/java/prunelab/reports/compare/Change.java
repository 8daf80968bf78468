package prunelab.reports.compare;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.statistics.distribution.BinomialDistribution;
import prunelab.reports.folder.Origin;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Ending;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Outcome;
import prunelab.reports.stats.Gain;
import prunelab.reports.stats.Interval;
import prunelab.reports.stats.Pair;
import prunelab.reports.stats.Ratio;
import prunelab.reports.stats.Speedup;
import prunelab.reports.stats.Spread;
import prunelab.reports.text.Factors;
import prunelab.reports.text.Plural;

/**
 * How one config fared in two runs, on the instances that both have.
 *
 * @param solved the instances that it finished, as in {@code 48 → 60/60}
 * @param speedups from the old run to the new
 * @param otherClock the instances whose times are left out, as only one run has CPU time
 * @param regressions one sentence for each way in which the data shows the new run to be worse
 * @param doubts one for each way in which it may be worse, for all that the data shows
 */
record Change(
    String label,
    int pairs,
    String solved,
    int otherClock,
    Map<Measure, Speedup> speedups,
    List<String> regressions,
    List<String> doubts) {
  /** A cost that varies must be worse by more than this, with its whole interval. */
  private static final double MARGIN = 1.05;

  /** One repeat in Java hides its worker's own speed, which is never off by as much as this. */
  private static final double MARGIN_OF_ONE_WORKER = 2;

  /** In deviations of the log time. */
  private static final double BEYOND_NOISE = 4;

  private static final double ROUNDING = 1e-9;

  /**
   * Weighs each measure, and the instances that are no longer solved.
   *
   * @param ratios one for each measure that can be compared
   * @param tail the chance that one test may give a false alarm
   */
  static Change of(
      String label, ConfigResults before, ConfigResults after, List<Ratio> ratios, double tail) {
    List<Pair> pairs = Pair.all(before, after);
    Set<Origin> sameClock =
        pairs.stream()
            .filter(pair -> pair.baseline().clock().isLike(pair.config().clock()))
            .map(pair -> pair.config().origin())
            .collect(Collectors.toSet());
    boolean timed = ratios.stream().anyMatch(ratio -> ratio.measure().isTime());
    Change change =
        new Change(
            label,
            pairs.size(),
            solved(pairs, Pair::baseline)
                + " → "
                + solved(pairs, Pair::config)
                + "/"
                + pairs.size(),
            timed ? pairs.size() - sameClock.size() : 0,
            new LinkedHashMap<>(),
            new ArrayList<>(),
            new ArrayList<>());
    if (after.count(Ending.FAILED) > 0) {
      change.regressions.add(
          label
              + ": wrong or failed on "
              + after.count(Ending.FAILED)
              + " of "
              + Plural.of(after.outcomes().size(), "instance"));
    }
    change.addLosses(pairs, timed ? sameClock : Set.of(), after.process(), tail);
    for (Ratio ratio : ratios) {
      if (ratio.measure().isTime()) {
        change.addTime(before.on(sameClock::contains), after, ratio, tail);
      } else {
        change.addCount(before, after, ratio, tail);
      }
    }
    return change;
  }

  private static long solved(List<Pair> pairs, Function<Pair, Outcome> side) {
    return pairs.stream().map(side).filter(outcome -> outcome.ending() == Ending.SOLVED).count();
  }

  private void addCount(ConfigResults before, ConfigResults after, Ratio ratio, double tail) {
    Measure measure = ratio.measure();
    Speedup.step(before, after, ratio)
        .ifPresent(
            speedup -> {
              speedups.put(measure, speedup);
              String worse =
                  ratio.higherIsBetter()
                      ? "its " + measure.id() + " falls to %s of what it was"
                      : "needs %s times the " + measure.id();
              DoubleFunction<String> words =
                  factor ->
                      worse.replace(
                          "%s", Factors.digits(ratio.higherIsBetter() ? factor : 1 / factor));
              if (after.process()
                  && !Stream.of(before, after).allMatch(config -> config.repeatsAgree(measure))) {
                weigh(speedup, tail, measure, words);
              } else if (speedup.isEvidence() && speedup.factor() < 1 - ROUNDING) {
                regressions.add(label + ": " + words.apply(speedup.factor()));
              }
            });
  }

  private void addTime(ConfigResults before, ConfigResults after, Ratio ratio, double tail) {
    Speedup.step(before, after, ratio)
        .ifPresent(
            speedup -> {
              speedups.put(ratio.measure(), speedup.withApart(false));
              DoubleFunction<String> words =
                  factor -> "takes " + Factors.digits(1 / factor) + " times as long";
              Interval overInstances =
                  Speedup.of(
                          Pair.all(before, after).stream()
                              .filter(pair -> !pair.bothStopped())
                              .map(pair -> pair.gain(ratio))
                              .toList(),
                          false,
                          Spread.NONE)
                      .interval(tail);
              if (speedup.spread() == null
                  && overInstances != null
                  && overInstances.high() < 1 / MARGIN_OF_ONE_WORKER) {
                regressions.add(label + ": " + words.apply(speedup.factor()));
              } else {
                weigh(speedup, tail, ratio.measure(), words);
              }
            });
  }

  /** For a cost that may vary from one run to the next. */
  private void weigh(Speedup speedup, double tail, Measure measure, DoubleFunction<String> words) {
    Interval strict = speedup.interval(tail);
    Interval usual = speedup.interval();
    if (speedup.isEvidence() && strict != null && strict.high() < 1 / MARGIN) {
      regressions.add(label + ": " + words.apply(speedup.factor()));
    } else if (!speedup.isEvidence() || usual == null) {
      if (!speedup.isEvidence() || speedup.factor() < 1 - ROUNDING || measure.isTime()) {
        doubts.add(
            label
                + " is worse in "
                + measure.id()
                + ": "
                + (speedup.bound() == Speedup.Bound.PARTIAL
                    ? "stopped runs have no count"
                    : speedup.whyNoInterval()));
      }
    } else if (usual.low() < 1 / MARGIN) {
      doubts.add(label + ": " + words.apply(usual.low()));
    }
  }

  /** A randomised program loses and wins instances by chance, so for one only a surplus counts. */
  private void addLosses(List<Pair> all, Set<Origin> timed, boolean process, double tail) {
    double noise = Math.exp(BEYOND_NOISE * timeDeviation(all));
    Predicate<Pair> isLost =
        pair -> isLost(pair, timed.contains(pair.config().origin()), process ? noise : 1);
    int lost = (int) all.stream().filter(isLost).count();
    int won =
        (int)
            all.stream()
                .map(pair -> new Pair(/* baseline= */ pair.config(), /* config= */ pair.baseline()))
                .filter(isLost)
                .count();
    boolean byChance =
        process
            && (won > 0
                || all.stream()
                    .anyMatch(
                        pair ->
                            pair.baseline().varies(Measure.NODES)
                                || pair.config().varies(Measure.NODES)));
    if (lost > 0) {
      boolean shown =
          !byChance
              || BinomialDistribution.of(lost + won, 0.5).survivalProbability(lost - 1) < tail;
      (shown ? regressions : doubts)
          .add(label + ": no longer solves " + lost + " of " + Plural.of(all.size(), "instance"));
    }
  }

  /** How much the log ratio of the times varies among the instances that both runs solved. */
  private static double timeDeviation(List<Pair> all) {
    double[] logs =
        all.stream()
            .map(pair -> pair.gain(Ratio.of(Measure.TIME)))
            .filter(gain -> !gain.fromBound() && !gain.toBound())
            .mapToDouble(Gain::log)
            .toArray();
    return Math.sqrt(Spread.ofMean(logs).variance() * logs.length);
  }

  /**
   * A run near the limit may fall on either side, and a tighter limit is not the config's fault.
   */
  private static boolean isLost(Pair pair, boolean timed, double noise) {
    return pair.baseline().ending() == Ending.SOLVED
        && pair.config()
            .stop()
            .filter(
                stop ->
                    switch (stop.status()) {
                      case TIME_LIMIT ->
                          timed && stop.chargedMs() > Math.max(2, noise) * pair.baseline().timeMs();
                      case NODE_LIMIT ->
                          Measure.NODES.of(stop).orElse(0)
                              >= Measure.NODES.of(pair.baseline()).orElse(0);
                      default -> true;
                    })
            .isPresent();
  }
}
