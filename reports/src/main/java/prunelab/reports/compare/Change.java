package prunelab.reports.compare;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import prunelab.reports.folder.Origin;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Ending;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Outcome;
import prunelab.reports.stats.Interval;
import prunelab.reports.stats.Ratio;
import prunelab.reports.stats.RunPair;
import prunelab.reports.stats.Score;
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

  private static final double ROUNDING = 1e-9;

  /**
   * Weighs each measure, and the instances that are no longer solved.
   *
   * @param ratios one for each measure that can be compared
   * @param tail the chance that one test may give a false alarm
   */
  static Change of(
      String label, ConfigResults before, ConfigResults after, List<Ratio> ratios, double tail) {
    List<RunPair> pairs = RunPair.all(before, after);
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
            solved(pairs, RunPair::baseline)
                + " → "
                + solved(pairs, RunPair::config)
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
    Losses.of(pairs, timed ? sameClock : Set.of(), after.process(), ratios, tail)
        .ifPresent(
            losses ->
                (losses.shown() ? change.regressions : change.doubts)
                    .add(
                        label
                            + ": no longer solves "
                            + losses.lost()
                            + " of "
                            + Plural.of(pairs.size(), "instance")));
    for (Ratio ratio : ratios) {
      if (ratio.measure().isTime()) {
        change.addTime(before.on(sameClock::contains), after, ratio, tail);
      } else {
        change.addCount(before, after, ratio, tail);
      }
    }
    return change;
  }

  private static long solved(List<RunPair> pairs, Function<RunPair, Outcome> side) {
    return pairs.stream().map(side).filter(outcome -> outcome.ending() == Ending.SOLVED).count();
  }

  /** Where an optimiser was stopped, its answer is all that tells the runs apart. */
  void addAnswers(Score score, double tail) {
    if (score.loses()) {
      (score.losesClearly(tail) ? regressions : doubts)
          .add(label + ": where runs were stopped, its answers are " + score.inWords());
    }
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
              boolean steady =
                  Stream.of(before, after)
                      .allMatch(
                          config ->
                              config.process()
                                  ? config.repeatsAgree(measure)
                                  : config.outcomes().stream()
                                      .noneMatch(outcome -> outcome.varies(measure)));
              if (!steady) {
                weigh(speedup, tail, measure, words);
              } else if (speedup.isEvidence() && speedup.factor() < 1 - ROUNDING) {
                addWorse(speedup, words);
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
                          RunPair.all(before, after).stream()
                              .filter(pair -> !pair.bothStopped())
                              .map(pair -> pair.gain(ratio))
                              .toList(),
                          false,
                          Spread.NONE)
                      .interval(tail);
              if (speedup.spread() == null
                  && overInstances != null
                  && overInstances.high() < 1 / MARGIN_OF_ONE_WORKER) {
                addWorse(speedup, words);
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
      addWorse(speedup, words);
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

  /**
   * Where only old runs were stopped, what the new ones saved beyond the limit may outweigh a loss.
   */
  private void addWorse(Speedup speedup, DoubleFunction<String> words) {
    (speedup.bound() == Speedup.Bound.AT_LEAST ? doubts : regressions)
        .add(
            label
                + ": "
                + words.apply(speedup.factor())
                + (speedup.bound() == Speedup.Bound.WITHIN_LIMIT ? " within the limit" : ""));
  }
}
