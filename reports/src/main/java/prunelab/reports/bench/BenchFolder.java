package prunelab.reports.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prunelab.reports.drawing.IntervalChart;
import prunelab.reports.drawing.Rendering;
import prunelab.reports.folder.Csv;
import prunelab.reports.folder.OwnFiles;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.Status;
import prunelab.reports.model.Measure;
import prunelab.reports.page.Picture;
import prunelab.reports.study.TablePage;

/** Collects benchmarks into {@code bench.csv}, which is whole after each, a chart and a page. */
public final class BenchFolder {
  public static final String TABLE = "bench.csv";
  private static final String CHART = "bench";
  private static final String TITLE = "JMH: time to solve the instances once";
  private static final List<String> HEADER =
      List.of(
          "problem",
          "config",
          "instances",
          "status",
          "nodes",
          "ms_per_op",
          "low_ms",
          "high_ms",
          "bytes_per_op");

  private final OwnFiles files;
  private final List<BenchRow> rows = new ArrayList<>();

  public BenchFolder(OwnFiles files) {
    this.files = files;
  }

  /** The files that it writes. */
  public static List<String> names(boolean svg) {
    return Stream.concat(Stream.of(TABLE, TablePage.NAME), Rendering.names(CHART, svg).stream())
        .toList();
  }

  public Path directory() {
    return files.directory();
  }

  /** Saves a row, and returns a line about it for the terminal. */
  public String add(BenchRow row) throws IOException {
    rows.add(row);
    files.write(Map.of(TABLE, Csv.table(HEADER, rows.stream().map(BenchFolder::cells).toList())));
    IntervalChart.Entry entry = entry(row);
    return String.format(Locale.ROOT, "%-32s %s", entry.label(), entry.remark().replace('µ', 'u'));
  }

  /** Writes the chart, with {@code svg} also as {@code bench.svg}, and returns the page. */
  public Path draw(boolean svg) throws IOException {
    Rendering chart =
        new IntervalChart(
                TITLE,
                "Time",
                rows.stream().map(BenchFolder::entry).toList(),
                Measure.TIME::format,
                List.of(
                    "A bar is the 95% interval over several fresh JVMs. The bytes are those allocated on the way."))
            .write(files, CHART, svg);
    // In a run's folder, the usual name is its report's.
    String page =
        Files.exists(directory().resolve(RunFolder.RESULTS)) ? CHART + ".html" : TablePage.NAME;
    return files.write(page, BenchPage.of(rows, Picture.of(TITLE, chart)).html());
  }

  private static @Nullable Object[] cells(BenchRow row) {
    BenchRow.Figures cost = row.figures();
    return cost == null
        ? new @Nullable Object[] {
          row.problem(),
          row.config(),
          row.instances(),
          Status.TIME_LIMIT.id(),
          null,
          null,
          null,
          null,
          null
        }
        : new Object[] {
          row.problem(),
          row.config(),
          row.instances(),
          Status.SOLVED.id(),
          cost.nodes(),
          cost.ms(),
          cost.lowMs(),
          cost.highMs(),
          Math.round(cost.bytes())
        };
  }

  private static IntervalChart.Entry entry(BenchRow row) {
    String label = row.problem() + " " + row.config();
    BenchRow.Figures cost = row.figures();
    if (cost == null) {
      return new IntervalChart.Entry(
          label,
          Double.NaN,
          Double.NaN,
          Double.NaN,
          "too slow to benchmark; try smaller instances");
    }
    return new IntervalChart.Entry(
        label,
        cost.ms(),
        cost.lowMs(),
        cost.highMs(),
        Measure.TIME.format(cost.ms())
            + ", "
            + Measure.NODES.format((double) cost.nodes())
            + " nodes, "
            + Measure.NODES.format(cost.bytes())
            + " bytes");
  }
}
