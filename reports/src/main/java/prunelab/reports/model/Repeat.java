package prunelab.reports.model;

import java.util.Comparator;
import java.util.Objects;
import prunelab.reports.folder.Cost;
import prunelab.reports.folder.Row;
import prunelab.reports.folder.Status;

/**
 * What a report keeps of a row: about a hundred bytes.
 *
 * @param number from 1
 * @param readMs 0 if unknown
 * @param timeLimitMs 0 for no limit
 */
public record Repeat(
    int number,
    Status status,
    Counts counts,
    double timeMs,
    Clock clock,
    float readMs,
    double timeLimitMs) {
  /** It also orders rows that stand twice, as a report must not depend on the order of the file. */
  static final Comparator<Repeat> ORDER =
      Comparator.comparingInt(Repeat::number)
          .thenComparing(Repeat::status)
          .thenComparingDouble(Repeat::timeMs)
          .thenComparing(repeat -> repeat.counts.toString());

  static Repeat of(Row row) {
    Cost cost = row.cost();
    return new Repeat(
        row.repeat(),
        row.status(),
        Counts.from(cost.counters()),
        cost.timeMs(),
        cost.hasCpuTime() ? Clock.CPU : Clock.WALL,
        Objects.requireNonNullElse(cost.readMs(), 0.0).floatValue(),
        Objects.requireNonNullElse(row.timeLimitMs(), 0.0));
  }

  Repeat orCounts(Counts others) {
    return new Repeat(number, status, counts.orElse(others), timeMs, clock, readMs, timeLimitMs);
  }
}
