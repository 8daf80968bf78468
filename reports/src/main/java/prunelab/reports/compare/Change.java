package prunelab.reports.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import prunelab.reports.folder.Status;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Ending;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Outcome;
import prunelab.reports.stats.Pair;
import prunelab.reports.stats.Ratio;
import prunelab.reports.stats.Speedup;
import prunelab.reports.text.Factors;
import prunelab.reports.text.Plural;

/**
 * How one config fared in two runs, on the instances that both have.
 *
 * @param nodes the speed-up in nodes from the old run to the new, over the instances that no clock
 *     stopped
 * @param recounted the instances that both solved with different node counts
 * @param otherClock the instances whose times are left out, as only one run has CPU time
 * @param regressions one sentence for each way in which the new run is worse
 */
record Change(
    String label,
    int pairs,
    int recounted,
    int otherClock,
    @Nullable Speedup nodes,
    @Nullable Speedup time,
    List<String> regressions) {
  /** Times must differ by more than this, with their whole interval, to count as a regression. */
  private static final double NOISE = 1.05;

  private static final double ROUNDING = 1e-9;

  static Change of(
      String label, ConfigResults before, ConfigResults after, boolean timesComparable) {
    List<Pair> pairs = Pair.all(before, after);
    Optional<Speedup> nodes =
        Speedup.of(
            pairs.stream()
                .filter(pair -> !byClock(pair.baseline()) && !byClock(pair.config()))
                .filter(pair -> !outlasts(pair, Measure.NODES))
                .toList(),
            // Unshifted, so that a rise on small instances counts in full.
            Ratio.of(Measure.NODES, 0));
    Optional<Speedup> time =
        timesComparable
            ? Speedup.of(
                pairs.stream()
                    .filter(pair -> sameClock(pair) && !outlasts(pair, Measure.TIME))
                    .toList(),
                Ratio.of(Measure.TIME))
            : Optional.empty();
    List<String> regressions = new ArrayList<>();
    if (after.count(Ending.FAILED) > 0) {
      regressions.add(
          label
              + ": wrong or failed on "
              + after.count(Ending.FAILED)
              + " of "
              + Plural.of(after.outcomes().size(), "instance"));
    }
    long lost =
        pairs.stream().filter(pair -> isLost(pair, timesComparable && sameClock(pair))).count();
    if (lost > 0) {
      regressions.add(
          label + ": no longer solves " + lost + " of " + Plural.of(pairs.size(), "instance"));
    }
    nodes
        .filter(change -> change.factor() < 1 - ROUNDING)
        .ifPresent(
            change ->
                regressions.add(
                    label + ": needs " + Factors.digits(1 / change.factor()) + " times the nodes"));
    time.filter(change -> change.interval() != null && change.interval().high() < 1 / NOISE)
        .ifPresent(
            change ->
                regressions.add(
                    label + ": takes " + Factors.digits(1 / change.factor()) + " times as long"));
    return new Change(
        label,
        pairs.size(),
        (int) pairs.stream().filter(Change::isRecounted).count(),
        (int) pairs.stream().filter(pair -> timesComparable && !sameClock(pair)).count(),
        nodes.orElse(null),
        time.orElse(null),
        regressions);
  }

  private static boolean sameClock(Pair pair) {
    return pair.baseline().clock().isLike(pair.config().clock());
  }

  private static boolean byClock(Outcome outcome) {
    return outcome.repeats().stream().anyMatch(run -> run.status() == Status.TIME_LIMIT);
  }

  /**
   * The new run solved it past the point where a tighter limit stopped the old. That is no loss.
   */
  private static boolean outlasts(Pair pair, Measure measure) {
    return pair.baseline().ending() == Ending.STOPPED
        && pair.config().ending() == Ending.SOLVED
        && measure.of(pair.config()).orElse(0) > measure.of(pair.baseline()).orElse(0);
  }

  private static boolean isRecounted(Pair pair) {
    return pair.baseline().ending() == Ending.SOLVED
        && pair.config().ending() == Ending.SOLVED
        && !Measure.NODES.of(pair.baseline()).equals(Measure.NODES.of(pair.config()));
  }

  /**
   * A run near the limit may fall on either side by chance, and a tighter limit is not the config's
   * fault.
   */
  private static boolean isLost(Pair pair, boolean timesComparable) {
    if (pair.baseline().ending() != Ending.SOLVED || pair.config().ending() != Ending.STOPPED) {
      return false;
    }
    return switch (pair.config().decisiveRepeats().get(0).status()) {
      case TIME_LIMIT ->
          timesComparable
              && Measure.TIME.of(pair.config()).orElse(0)
                  > 2 * Measure.TIME.of(pair.baseline()).orElse(0);
      case NODE_LIMIT ->
          Measure.NODES.of(pair.config()).orElse(0) >= Measure.NODES.of(pair.baseline()).orElse(0);
      default -> true;
    };
  }
}
