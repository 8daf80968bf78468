package prunelab.reports.compare;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import prunelab.reports.folder.Origin;
import prunelab.reports.model.CostSample;
import prunelab.reports.model.Ending;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Repeat;
import prunelab.reports.stats.Gain;
import prunelab.reports.stats.Ratio;
import prunelab.reports.stats.RunPair;
import prunelab.reports.stats.Score;
import prunelab.reports.stats.Spread;

/**
 * The instances that an old run solved and a new one does not.
 *
 * @param shown whether chance cannot explain them
 */
record Losses(int lost, boolean shown) {
  /** In deviations of the log time. */
  private static final double BEYOND_NOISE = 4;

  /** The deviation of a normal distribution, in medians of the distance from its median. */
  private static final double DEVIATION_IN_MEDIANS = 1.4826;

  /**
   * Empty if there are none. A randomised solver loses and wins instances by chance, so for one
   * only a surplus counts.
   *
   * @param timed the instances whose times can be compared
   */
  static Optional<Losses> of(
      List<RunPair> pairs, Set<Origin> timed, boolean process, List<Ratio> ratios, double tail) {
    List<Measure> counts =
        ratios.stream().map(Ratio::measure).filter(measure -> !measure.isTime()).toList();
    boolean varies =
        pairs.stream()
            .flatMap(pair -> Stream.of(pair.baseline(), pair.config()))
            .anyMatch(
                outcome ->
                    counts.stream().anyMatch(outcome::varies)
                        || (process
                            && outcome.ending() == Ending.STOPPED
                            && outcome.repeats().size() > 1));
    // A run near the limit may fall on either side.
    double margin =
        Math.max(2, process || varies ? Math.exp(BEYOND_NOISE * timeDeviation(pairs)) : 1);
    int lost = count(pairs, timed, margin);
    List<RunPair> reversed =
        pairs.stream()
            .map(pair -> new RunPair(/* baseline= */ pair.config(), /* config= */ pair.baseline()))
            .toList();
    int won = count(reversed, timed, margin);
    boolean byChance =
        varies
            || (process
                && (won > 0 || counts.stream().anyMatch(count -> movesBothWays(pairs, count))));
    if (lost > 0 && (!byChance || new Score(won, lost).losesClearly(tail))) {
      return Optional.of(new Losses(lost, true));
    }
    // Nothing tells how near an old run came to a limit of the program's own, so only a surplus
    // counts.
    Score givenUp = new Score(givenUp(reversed), givenUp(pairs));
    return Optional.of(
            new Losses(
                Math.max(count(pairs, timed, 2), (int) givenUp.losses()),
                givenUp.losesClearly(tail)))
        .filter(losses -> losses.lost > 0);
  }

  private static long givenUp(List<RunPair> pairs) {
    return pairs.stream()
        .filter(
            pair ->
                pair.baseline().ending() == Ending.SOLVED
                    && pair.config().any(Repeat::stoppedItself))
        .count();
  }

  /** With one repeat, that is how chance shows. */
  private static boolean movesBothWays(List<RunPair> pairs, Measure count) {
    DoubleSummaryStatistics logs =
        exactGains(
                pairs.stream()
                    .filter(pair -> pair.has(count) && pair.config().repeats().size() == 1),
                count)
            .summaryStatistics();
    return logs.getMin() < 0 && logs.getMax() > 0;
  }

  /**
   * Of the log ratio of two times. Repeats show it best, as a real gain is no part of their spread.
   */
  private static double timeDeviation(List<RunPair> pairs) {
    OptionalDouble ofRepeats =
        pairs.stream()
            .map(pair -> pair.gain(Ratio.of(Measure.TIME)).byRepeat())
            .filter(logs -> logs.length > 1)
            .mapToDouble(logs -> Spread.ofMean(logs).variance() * logs.length)
            .average();
    if (ofRepeats.isPresent()) {
      return Math.sqrt(ofRepeats.getAsDouble());
    }
    double[] logs = exactGains(pairs.stream(), Measure.TIME).toArray();
    if (logs.length == 0) {
      return 0;
    }
    double middle = median(logs);
    return DEVIATION_IN_MEDIANS
        * median(Arrays.stream(logs).map(log -> Math.abs(log - middle)).toArray());
  }

  private static DoubleStream exactGains(Stream<RunPair> pairs, Measure measure) {
    return pairs
        .map(pair -> pair.gain(Ratio.of(measure)))
        .filter(gain -> !gain.fromBound() && !gain.toBound())
        .mapToDouble(Gain::log);
  }

  private static double median(double[] values) {
    return CostSample.middle(Arrays.stream(values).sorted().toArray());
  }

  private static int count(List<RunPair> pairs, Set<Origin> timed, double margin) {
    return (int)
        pairs.stream()
            .filter(pair -> isLost(pair, timed.contains(pair.config().origin()), margin))
            .count();
  }

  /** A tighter limit is not the config's fault. */
  private static boolean isLost(RunPair pair, boolean timed, double margin) {
    return pair.baseline().ending() == Ending.SOLVED
        && pair.config()
            .stop()
            .filter(
                stop ->
                    switch (stop.status()) {
                      case TIME_LIMIT ->
                          timed && stop.chargedMs() > margin * pair.baseline().timeMs();
                      case NODE_LIMIT ->
                          Measure.NODES.of(stop).orElse(0)
                              >= Measure.NODES.of(pair.baseline()).orElse(0);
                      default -> true;
                    })
            .isPresent();
  }
}
