package prunelab.reports.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import prunelab.reports.Fixtures;
import prunelab.reports.drawing.Chart;
import prunelab.reports.folder.Row;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.Status;
import prunelab.reports.folder.Suite;
import prunelab.reports.folder.View;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Results;
import prunelab.reports.stats.Speedup;
import prunelab.reports.study.Analysis;

class SweepStudyTest {
  @TempDir Path directory;

  @Test
  void solvingOnlyTheEasyInstancesOutranksNobody() throws IOException {
    List<Row> rows = new ArrayList<>();
    for (int i = 0; i < 20; i++) {
      Status status = i < 7 ? Status.SOLVED : Status.NODE_LIMIT;
      rows.add(Fixtures.row("a", i, 1, status, i < 7 ? 900_000L : 1_000_000L, 1));
      rows.add(Fixtures.row("few", i, 1, status, i < 7 ? 1000L : 1_000_000L, 1));
      rows.add(Fixtures.row("most", i, 1, Status.SOLVED, i < 7 ? 1000L : 500_000L, 1));
      rows.add(Fixtures.row("wrong", i, 1, i < 2 ? Status.SOLVED : Status.WRONG, 1L, 1));
    }
    SweepStudy study =
        new SweepStudy(
            Analysis.of(Fixtures.folder(directory, rows), new View(null, "nodes", null)));
    List<Speedup> speedups =
        study.summaries().get(0).lines().stream()
            .flatMap(line -> line.speedups().values().stream())
            .toList();
    assertThat(speedups).extracting(Speedup::pairs).containsExactly(20, 20);
    assertThat(speedups.get(0).factor()).isLessThan(speedups.get(1).factor());
    assertThat(String.join(" ", study.sections(List.of()).get(0).exhibit().notes()))
        .contains("the 20 instances", "gets 100 added", "No speed-up for wrong")
        .doesNotContain("time");
  }

  @Test
  void aMeasureThatTheRunLacksIsRefused() throws IOException {
    RunFolder folder =
        Fixtures.folder(directory, List.of(Fixtures.row("a", 1, 1, Status.SOLVED, 5L, 1)));
    assertThatThrownBy(() -> Analysis.of(folder, new View(null, "pivots", null)))
        .hasMessageEndingWith("expected one of nodes, time");
    folder.writeInfo(Fixtures.info(true, Fixtures.config("a", null)));
    assertThatThrownBy(() -> Analysis.of(folder, new View(null, "time", null)))
        .hasMessageContaining("--nodes-only");
  }

  @Test
  void selectedInstancesGetNoGrowth() throws IOException {
    RunFolder folder = Fixtures.folder(directory, Fixtures.ladder(10));
    SweepStudy drawn = new SweepStudy(Analysis.of(folder, View.DEFAULT));
    assertThat(drawn.tables()).containsKey("growth.csv");
    assertThat(drawn.fewCharts()).extracting(Chart::kind).contains("scaling");

    List<Suite.Batch> batches =
        IntStream.range(0, 3)
            .mapToObj(seed -> new Suite.Batch("random", Map.of(), List.of(8), 1, seed))
            .toList();
    folder.writeInfo(
        Fixtures.info(
            Fixtures.suite(
                "toy",
                "toy",
                Map.of(),
                List.of(Fixtures.config("L00", null)),
                batches,
                List.of(),
                Fixtures.suite(1, 1).method())));
    SweepStudy selected = new SweepStudy(Analysis.of(folder, View.DEFAULT));
    assertThat(selected.tables()).containsOnlyKeys("summary.csv");
    assertThat(selected.charts()).extracting(Chart::kind).doesNotContain("scaling");
  }

  @Test
  void configsWithTheSameCountsShareACurve() throws IOException {
    List<Row> rows =
        List.of(
            Fixtures.row("a", 1, 1, Status.SOLVED, 5L, 1),
            Fixtures.row("b", 1, 1, Status.SOLVED, 6L, 1),
            Fixtures.row("c", 1, 1, Status.SOLVED, 5L, 1));
    List<ConfigResults> configs =
        Results.read(Fixtures.folder(directory, rows)).suites().get(0).configs();
    assertThat(Curve.of(configs, Measure.NODES))
        .extracting(Curve::label)
        .containsExactly("a, c", "b");
    assertThat(Curve.of(configs, Measure.TIME)).hasSize(3);
  }

  @Test
  void manyAnswersFallIntoRanges() {
    List<String> answers = IntStream.rangeClosed(-1, 11).mapToObj(Integer::toString).toList();
    assertThat(AnswerGroups.of(answers).values().stream().distinct())
        .containsExactly("-1", "0 to 3", "4 to 7", "8 to 11");
  }
}
