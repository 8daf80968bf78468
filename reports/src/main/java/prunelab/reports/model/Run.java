package prunelab.reports.model;

import java.util.Comparator;
import java.util.Objects;
import prunelab.reports.folder.Row;
import prunelab.reports.folder.Status;

/**
 * What a report keeps of a row: about fifty bytes.
 *
 * @param readMs 0 if unknown
 * @param timeLimitMs 0 for no limit
 */
public record Run(
    int repeat, Status status, long nodes, double wallMs, float readMs, double timeLimitMs) {
  /** In place of the nodes where nobody counted them. */
  public static final long UNCOUNTED = -1;

  static final Comparator<Run> ORDER =
      Comparator.comparingInt(Run::repeat)
          .thenComparing(Run::status)
          .thenComparingLong(Run::nodes)
          .thenComparingDouble(Run::wallMs);

  static Run of(Row row) {
    long nodes = Objects.requireNonNullElse(row.nodes(), UNCOUNTED);
    return new Run(
        row.repeat(),
        row.status(),
        nodes,
        row.wallMs(),
        Objects.requireNonNullElse(row.readMs(), 0.0).floatValue(),
        Objects.requireNonNullElse(row.timeLimitMs(), 0.0));
  }

  Run orNodes(long count) {
    return nodes == UNCOUNTED ? new Run(repeat, status, count, wallMs, readMs, timeLimitMs) : this;
  }
}
