package prunelab.reports.model;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import prunelab.reports.folder.Cost;
import prunelab.reports.folder.Evidence;
import prunelab.reports.folder.NodeEstimate;
import prunelab.reports.folder.Row;
import prunelab.reports.folder.Status;

/**
 * What a report keeps of a row: about a hundred bytes.
 *
 * @param number from 1
 * @param readMs 0 if unknown
 * @param timeLimitMs 0 for no limit
 * @param answer empty without one; a long one is cut short, and still differs from others
 */
public record Repeat(
    int number,
    Status status,
    Counts counts,
    double timeMs,
    Clock clock,
    float readMs,
    double timeLimitMs,
    String answer,
    @Nullable NodeEstimate estimate,
    Evidence evidence) {
  private static final int LONGEST_ANSWER = 32;

  /** It also orders rows that stand twice, as a report must not depend on the order of the file. */
  static final Comparator<Repeat> ORDER =
      Comparator.comparingInt(Repeat::number)
          .thenComparing(Repeat::status)
          .thenComparingDouble(Repeat::timeMs)
          .thenComparing(repeat -> repeat.counts.toString())
          .thenComparing(Repeat::answer);

  /**
   * Where a counter is better when higher, a stopped run's value bounds nothing, and is left out.
   */
  static Repeat of(Row row, List<String> higherIsBetter) {
    Cost cost = row.cost();
    Map<String, Number> counters = cost.counters();
    if (row.status().stopped() && !higherIsBetter.isEmpty()) {
      counters = new HashMap<>(counters);
      higherIsBetter.forEach(counters::remove);
    }
    double limit = Objects.requireNonNullElse(row.timeLimitMs(), 0.0);

    boolean ownLimit = row.status() == Status.TIME_LIMIT && cost.wasEarly(limit);
    return new Repeat(
        row.repeat(),
        row.status(),
        Counts.from(counters),
        cost.timeMs(),
        cost.hasCpuTime() ? Clock.CPU : Clock.WALL,
        Objects.requireNonNullElse(cost.readMs(), 0.0).floatValue(),
        ownLimit ? cost.timeMs() : limit,
        compact(row.answer()),
        row.estimate(),
        row.evidence());
  }

  /** All rows with the same answer share one copy of it. */
  private static String compact(String answer) {
    return (answer.length() <= LONGEST_ANSWER
            ? answer
            : answer.substring(0, LONGEST_ANSWER / 2)
                + "..."
                + Integer.toHexString(answer.hashCode()))
        .intern();
  }

  /** Whether a program stopped at a limit of its own, which then stands in for ours. */
  public boolean stoppedItself() {
    return status == Status.TIME_LIMIT && timeLimitMs == timeMs;
  }

  /** How far a run overshot its time limit is chance, and no part of its cost. */
  public double chargedMs() {
    return status == Status.TIME_LIMIT && timeLimitMs > 0 ? timeLimitMs : timeMs;
  }

  /** The run as its estimate has it, at its own pace. It stays stopped if that is a lower bound. */
  Optional<Repeat> estimated() {
    if (estimate == null) {
      return Optional.empty();
    }
    boolean whole = estimate.high() != null;
    double searched = counts.of(Measure.NODES).orElse(0);
    double nodes = Math.max(searched, whole ? estimate.nodes() : estimate.low());
    double millis =
        searched == 0 ? timeMs : Math.min(Double.MAX_VALUE, timeMs * (nodes / searched));
    return Optional.of(
        new Repeat(
            number,
            whole ? Status.SOLVED : status,
            Counts.ofNodes(nodes),
            millis,
            clock,
            readMs,
            0,
            "",
            estimate,
            evidence));
  }
}
