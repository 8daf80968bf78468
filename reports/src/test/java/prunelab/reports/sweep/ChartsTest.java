package prunelab.reports.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prunelab.reports.Examples;
import prunelab.reports.Fixtures;
import prunelab.reports.Report;
import prunelab.reports.drawing.Chart;
import prunelab.reports.drawing.ChartFile;
import prunelab.reports.drawing.Charts;
import prunelab.reports.drawing.Dot;
import prunelab.reports.drawing.Figure;
import prunelab.reports.drawing.IntervalPlot;
import prunelab.reports.drawing.Palette;
import prunelab.reports.drawing.Rendering;
import prunelab.reports.drawing.ShapeMarker;
import prunelab.reports.drawing.Styling;
import prunelab.reports.folder.Evidence;
import prunelab.reports.folder.Origin;
import prunelab.reports.folder.OwnFiles;
import prunelab.reports.folder.Row;
import prunelab.reports.folder.Status;
import prunelab.reports.folder.View;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.CostSample;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Statistic;
import prunelab.reports.stats.Ratio;
import prunelab.reports.study.Analysis;

class ChartsTest {
  @TempDir Path directory;

  @Test
  void aSweepGetsEveryKindInOrder() throws IOException {
    List<ChartFile> charts = Charts.draw(charts(sweep(3, 1, 3)), false, Styling.NONE);
    assertThat(charts.stream().map(ChartFile::kind).distinct())
        .containsExactly(
            "scaling",
            "speedups",
            "ladder",
            "param",
            "heat",
            "cactus",
            "profile",
            "scatter",
            "cuts");
    assertThat(charts.get(0).title()).isEqualTo("toy: nodes by size, f0 k=0");
    for (ChartFile chart : charts) {
      assertThat(chart.suite()).isEqualTo("toy");
      assertThat((long) chart.rendering().png().length).isBetween(5_000L, 80_000L);
    }
  }

  @Test
  void oneConfigIsComparedWithNothing() throws IOException {
    assertThat(Charts.draw(charts(sweep(1, 1, 1)), false, Styling.NONE))
        .extracting(ChartFile::kind)
        .containsOnly("ladder", "scaling");
  }

  @Test
  void everyFamilyGetsItsCharts() throws IOException {
    List<Chart> charts = charts(sweep(2, 8, 2));
    assertThat(charts).filteredOn(chart -> chart.kind().equals("scaling")).hasSize(16);
    assertThat(charts).filteredOn(chart -> chart.kind().equals("heat")).hasSize(16);
    assertThat(charts)
        .flatMap(chart -> ((Figure) chart.drawing()).notes())
        .noneMatch(note -> note.contains("Only the first"));
  }

  @ParameterizedTest
  @CsvSource({"scaling", "heat"})
  void chartsSayWhenFamiliesAreLeftOut(String kind) throws IOException {
    assertThat(charts(sweep(1, 9, 30)))
        .filteredOn(chart -> chart.kind().equals(kind))
        .hasSize(16)
        .allSatisfy(
            chart ->
                assertThat(((Figure) chart.drawing()).notes())
                    .last()
                    .asString()
                    .startsWith("Only the first 8 of 9"));
  }

  @Test
  void claimsComeFirstAndKeepTheFolderSmall() throws IOException {
    assertThat(
            names(
                Charts.draw(
                    new SweepStudy(analyse(sweep(2, 1, 3))).fewCharts(), false, Styling.NONE)))
        .containsExactly("ladder-time.png", "param-time-k.png");
    assertThat(
            names(
                Charts.draw(
                    new SweepStudy(analyse(sweep(5, 1, 3))).fewCharts(), false, Styling.NONE)))
        .containsExactly("ladder-time.png", "param-time-k.png");
    Report.write(Examples.claims(directory), Report.Options.DEFAULT);
    assertThat(directory.resolve("charts/claims.png")).exists();
    Files.delete(directory.resolve("run.json"));
    report(List.of(), false);
    assertThat(directory.resolve("charts")).isEmptyDirectory();
  }

  @Test
  void svgIsEscapedRepeatableAndRemovedWhenStale() throws IOException {
    List<Row> rows = sweep(3, 1, 2);
    report(rows, true);
    Path svg = directory.resolve("charts/speedups-nodes.svg");
    String first = Files.readString(svg);
    assertThat(first).contains("c0&lt;&amp;&gt;").doesNotContain("c0<");
    Locale usual = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("tr-TR-u-nu-arab"));
    try {
      report(rows, true);
    } finally {
      Locale.setDefault(usual);
    }
    assertThat(Files.readString(svg)).isEqualTo(first);
    report(rows, false);
    assertThat(directory.resolve("charts")).isDirectoryNotContaining("glob:**.svg");
  }

  @Test
  void theChartsOfAnEarlierAblationAreRemoved() throws IOException {
    Path charts = directory.resolve("charts");
    for (String name : List.of("attribution.png", "attribution.svg", "pairs.svg")) {
      new OwnFiles(directory).write("charts/" + name, "");
    }
    Files.createFile(charts.resolve("my-pairs.png"));
    report(List.of(), false);
    assertThat(charts.toFile().list()).containsExactly("my-pairs.png");
  }

  @ParameterizedTest
  @CsvSource({"SOLVED, 0, 7", "SOLVED, , 4", "TIME_LIMIT, 7, 4", "ERROR, , 0"})
  void degenerateRunsAreDrawnWhereTheySaySomething(Status status, Long nodes, int charts)
      throws IOException {
    List<Row> rows = new ArrayList<>();
    for (int i = 0; i < 10; i++) {
      rows.add(Fixtures.row("c" + i % 2, i / 2, 1, status, nodes, 0));
    }
    assertThat(Charts.draw(charts(rows), false, Styling.NONE)).hasSize(charts);
  }

  @Test
  void aStoppedRunIsNeitherBestNorSolvedInAProfile() throws IOException {
    Analysis analysis =
        analyse(
            List.of(
                Fixtures.row("a", 1, 1, Status.TIME_LIMIT, 1L, 1),
                    Fixtures.row("b", 1, 1, Status.SOLVED, 50L, 1),
                Fixtures.row("a", 2, 1, Status.SOLVED, 0L, 1),
                    Fixtures.row("b", 2, 1, Status.SOLVED, 8L, 1)));
    assertThat(
            Profile.ratios(analysis.results().suites().get(0).configs(), Ratio.of(Measure.NODES)))
        .containsExactly(new double[] {1}, new double[] {1, 8});
  }

  @Test
  void cutsCountTheFirstRepeatAndMeansMarkBounds() throws IOException {
    ConfigResults config = new SweepStudy(analyse(sweep(1, 1, 1))).summaries().get(0).baseline();
    assertThat(config.cuts()).isEqualTo(Map.of("memo", 24L));
    Statistic mean =
        new CostSample(new double[] {0, 10}, new double[] {100})
            .geometricMean(Ratio.of(Measure.NODES)::positive)
            .orElseThrow();
    assertThat(mean.format(Measure.NODES)).isEqualTo("≥ 10");
  }

  @Test
  void anIntervalChartSurvivesValuesOffTheScale() throws IOException {
    Path png = directory.resolve("new/intervals.png");
    List<IntervalPlot.Line> lines =
        Stream.of(
                new double[] {2, 1, 3},
                new double[] {5, -1, Double.POSITIVE_INFINITY},
                new double[] {0, Double.NaN, Double.NaN})
            .map(
                dot ->
                    new IntervalPlot.Line(
                        "usual",
                        List.of(new Dot(dot[0], dot[1], dot[2], Palette.BLUE, ShapeMarker.DOT))))
            .toList();
    Rendering.of(
            "intervals",
            true,
            () ->
                new Figure(
                    "Title", List.of(), IntervalPlot.of("Time", lines, Measure.TIME::format)))
        .writeTo(new OwnFiles(png.getParent()));
    assertThat(png.resolveSibling("intervals.svg")).content().contains(">usual<");
    BufferedImage image = ImageIO.read(png.toFile());
    int[] pixels =
        image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    assertThat(IntStream.of(pixels).filter(pixel -> pixel == Palette.BLUE.getRGB()).count())
        .isGreaterThan(image.getWidth());
  }

  /** Sizes 8 and 16 in two repeats. The first config is stopped on the larger. */
  private static List<Row> sweep(int configs, int families, int values) {
    List<Row> rows = new ArrayList<>();
    for (int config = 0; config < configs; config++) {
      for (int batch = 0; batch < families * values; batch++) {
        for (int size : List.of(8, 16)) {
          Origin origin =
              new Origin(batch + "/" + size, "f" + batch / values, size, "k=" + batch % values, 1L);
          Status status = config == 0 && size == 16 ? Status.TIME_LIMIT : Status.SOLVED;
          long nodes = 100L * size * (batch + 1) / (config + 1);
          for (int repeat = 1; repeat <= 2; repeat++) {
            rows.add(
                new Row(
                    "toy",
                    "toy",
                    "c" + config + "<&>",
                    origin,
                    repeat,
                    status,
                    "",
                    Fixtures.cost(
                        nodes * 0.01 + repeat, Map.of("nodes", nodes, "cuts_memo", (long) size)),
                    null,
                    null,
                    null,
                    Evidence.UNKNOWN));
          }
        }
      }
    }
    return rows;
  }

  private List<Chart> charts(List<Row> rows) throws IOException {
    return new SweepStudy(analyse(rows)).charts();
  }

  private Analysis analyse(List<Row> rows) throws IOException {
    return Analysis.of(
        Fixtures.folder(Files.createTempDirectory(directory, "run"), rows), View.DEFAULT);
  }

  private void report(List<Row> rows, boolean svg) throws IOException {
    Files.deleteIfExists(directory.resolve("results.csv"));
    Report.write(Fixtures.folder(directory, rows), new Report.Options(View.DEFAULT, svg));
  }

  private static List<String> names(List<ChartFile> charts) {
    return charts.stream()
        .map(chart -> chart.rendering().stem().replace("charts/", "") + ".png")
        .toList();
  }
}
