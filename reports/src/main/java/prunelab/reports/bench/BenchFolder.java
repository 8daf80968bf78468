package prunelab.reports.bench;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prunelab.reports.drawing.Dot;
import prunelab.reports.drawing.Figure;
import prunelab.reports.drawing.IntervalPlot;
import prunelab.reports.drawing.Palette;
import prunelab.reports.drawing.Remarks;
import prunelab.reports.drawing.Rendering;
import prunelab.reports.drawing.ShapeMarker;
import prunelab.reports.folder.OwnFiles;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.Status;
import prunelab.reports.model.Measure;
import prunelab.reports.page.Cell;
import prunelab.reports.page.Columns;
import prunelab.reports.page.Headline;
import prunelab.reports.page.Picture;
import prunelab.reports.study.TablePage;
import prunelab.reports.study.TextTable;
import prunelab.reports.text.Plural;

/** Collects benchmarks into {@code bench.csv}, which is whole after each, a chart and a page. */
public final class BenchFolder {
  public static final String TABLE = "bench.csv";
  private static final String CHART = "bench";
  private static final String TITLE = "JMH: time to solve the instances once";
  private static final List<String> NOTES =
      List.of(
          "A time is the geometric mean over several fresh JVMs, with its 95% interval. The bytes are those allocated on the way.");
  private static final Columns<BenchRow> COLUMNS =
      new Columns<BenchRow>()
          .words("Config", row -> Cell.words(row.config(), row.problem()))
          .save("problem", BenchRow::problem)
          .save("config", BenchRow::config)
          .number("Instances", row -> Cell.count(row.instances()))
          .save("instances", BenchRow::instances)
          .save("status", row -> (row.figures() == null ? Status.TIME_LIMIT : Status.SOLVED).id())
          .number(
              "Nodes",
              row -> Cell.of(part(row, cost -> (double) cost.nodes()), Measure.NODES::format))
          .save("nodes", row -> part(row, BenchRow.Figures::nodes))
          .number(
              "Time",
              row ->
                  Cell.of(part(row, BenchRow.Figures::ms), Measure.TIME::format)
                      .withAside(
                          requireNonNullElse(
                              part(
                                  row,
                                  cost ->
                                      Measure.TIME.format(cost.lowMs())
                                          + " to "
                                          + Measure.TIME.format(cost.highMs())),
                              "too slow")))
          .save("ms_per_op", row -> part(row, BenchRow.Figures::ms))
          .save("low_ms", row -> part(row, BenchRow.Figures::lowMs))
          .save("high_ms", row -> part(row, BenchRow.Figures::highMs))
          .number(
              "Allocated",
              row -> Cell.of(part(row, BenchRow.Figures::bytes), Measure.MEMORY::format))
          .save("bytes_per_op", row -> part(row, cost -> Math.round(cost.bytes())));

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

  /** Saves a row, and returns a line about it for the terminal. */
  public String add(BenchRow row) throws IOException {
    rows.add(row);
    files.write(Map.of(TABLE, COLUMNS.csv(rows)));
    return TextTable.ascii(String.format(Locale.ROOT, "%-32s %s", label(row), remark(row)));
  }

  /** Writes the chart, with {@code svg} also as {@code bench.svg}, and returns the page. */
  public Path draw(boolean svg) throws IOException {
    List<IntervalPlot.Line> lines =
        rows.stream()
            .map(
                row ->
                    new IntervalPlot.Line(
                        label(row),
                        Stream.ofNullable(row.figures())
                            .map(
                                cost ->
                                    new Dot(
                                        cost.ms(),
                                        cost.lowMs(),
                                        cost.highMs(),
                                        Palette.BLUE,
                                        ShapeMarker.DOT))
                            .toList()))
            .toList();
    Rendering chart =
        Rendering.of(
            CHART,
            svg,
            () ->
                new Figure(
                    TITLE,
                    NOTES,
                    IntervalPlot.of("Time", lines, Measure.TIME::format),
                    List.of(Remarks.plain("", rows.stream().map(BenchFolder::remark).toList())),
                    List.of()));
    chart.writeTo(files);
    Headline headline =
        new Headline(
            "",
            "JMH timed "
                + Plural.of(rows.stream().filter(row -> row.figures() != null).count(), "config")
                + " of "
                + rows.size()
                + ".",
            List.of());
    // In a run's folder, the usual name is its report's.
    return files.write(
        Files.exists(files.directory().resolve(RunFolder.RESULTS))
            ? CHART + ".html"
            : TablePage.NAME,
        new TablePage(
                "Benchmarks",
                headline,
                List.of(Picture.of(TITLE, chart)),
                COLUMNS.table(TITLE, rows),
                NOTES)
            .html());
  }

  private static <T> @Nullable T part(BenchRow row, Function<BenchRow.Figures, T> part) {
    return Optional.ofNullable(row.figures()).map(part).orElse(null);
  }

  private static String label(BenchRow row) {
    return row.problem() + " " + row.config();
  }

  private static String remark(BenchRow row) {
    return requireNonNullElse(
        part(
            row,
            cost ->
                Measure.TIME.format(cost.ms())
                    + ", "
                    + Measure.NODES.format((double) cost.nodes())
                    + " nodes, "
                    + Measure.NODES.format(cost.bytes())
                    + " bytes"),
        "too slow to benchmark; try smaller instances");
  }
}
