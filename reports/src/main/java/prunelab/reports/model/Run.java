package prunelab.reports.model;

import java.util.Comparator;
import java.util.Objects;
import prunelab.reports.folder.Row;
import prunelab.reports.folder.Status;

/** What a report keeps of a row: about forty bytes. */
public record Run(int repeat, Status status, long nodes, double wallMs) {
  /** In place of the nodes where nobody counted them. */
  public static final long UNCOUNTED = -1;

  static final Comparator<Run> ORDER =
      Comparator.comparingInt(Run::repeat)
          .thenComparing(Run::status)
          .thenComparingLong(Run::nodes)
          .thenComparingDouble(Run::wallMs);

  static Run of(Row row) {
    long nodes = Objects.requireNonNullElse(row.nodes(), UNCOUNTED);
    return new Run(row.repeat(), row.status(), nodes, row.wallMs());
  }
}
