package prunelab.reports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Color;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prunelab.reports.ablation.AblationStudy;
import prunelab.reports.drawing.Dot;
import prunelab.reports.folder.Ablation;
import prunelab.reports.folder.Evidence;
import prunelab.reports.folder.Origin;
import prunelab.reports.folder.Row;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.Status;
import prunelab.reports.folder.View;
import prunelab.reports.model.Clock;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Counts;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Outcome;
import prunelab.reports.model.Repeat;
import prunelab.reports.model.Results;
import prunelab.reports.stats.Speedup;
import prunelab.reports.study.Analysis;
import prunelab.reports.study.TextTable;
import prunelab.reports.sweep.Summaries;
import prunelab.reports.sweep.Summary;

/** Reports on runs that are stopped, fractional or alike. */
class StoppedRunsTest {
  private static final Ablation ONE_RULE =
      new Ablation(
          "off",
          "on",
          List.of(new Ablation.Player("x", 0)),
          Map.of(0L, "off", 1L, "on"),
          List.of());

  @TempDir Path directory;

  private static Row solved(String config, int instance, double ms, Map<String, Number> counters) {
    return Fixtures.planned(config, instance, 1, Status.SOLVED, "", Fixtures.cost(ms, counters));
  }

  private static Row stopped(String config, int instance, Map<String, Number> counters) {
    return Fixtures.planned(
        config, instance, 1, Status.TIME_LIMIT, "", Fixtures.cost(1000, counters));
  }

  private RunFolder ablation(BiFunction<String, Integer, Row> rows) throws IOException {
    return Mocks.program(directory, null, ONE_RULE, List.of("off", "on"), rows);
  }

  private static AblationStudy study(RunFolder folder, String measure) throws IOException {
    return AblationStudy.of(Analysis.of(folder, new View(null, measure, null))).orElseThrow();
  }

  /** One row of a table without quoted cells, by its headings. */
  private static Map<String, String> row(byte[] csv, int number) {
    List<String[]> lines = new String(csv, UTF_8).lines().map(line -> line.split(",", -1)).toList();
    return IntStream.range(0, lines.get(0).length)
        .boxed()
        .collect(Collectors.toMap(i -> lines.get(0)[i], i -> lines.get(number)[i]));
  }

  @Test
  void paceNeverLooksLikeNodes() {
    Random random = new Random(1);
    for (int trial = 0; trial < 100; trial++) {
      double[] trees = random.doubles(8, 6, 14).map(Math::exp).toArray();
      trees[0] = 500;
      double[] kept = random.doubles(8, 0.5, 1).toArray();
      List<ConfigResults> configs = new ArrayList<>();
      for (String name : List.of("plain", "same", "pruned")) {
        double pace = Math.exp(2 * random.nextDouble());
        configs.add(
            Mocks.config(
                name,
                false,
                8,
                3,
                (i, repeat) -> {
                  double nodes = trees[i] * (name.equals("pruned") ? kept[i] : 1);
                  return Mocks.run(repeat, nodes, nodes * pace * (1 + random.nextDouble()), 1e5);
                }));
      }
      List<Summary.Line> lines =
          Summaries.of(Fixtures.results("s", configs, List.of(Measure.NODES)), null).lines();
      assertThat(List.of(lines.get(1).speedups(), lines.get(1).steps()))
          .allMatch(gains -> gains.get(Measure.NODES).factor() == 1);
      assertThat(List.of(lines.get(2).speedups(), lines.get(2).steps()))
          .allMatch(gains -> gains.get(Measure.NODES).factor() >= 1);
    }
  }

  @Test
  void stepsStandOnWhatEitherFinishedAndAreUnknownWithoutAny() throws IOException {
    RunFolder folder =
        Mocks.program(
            directory,
            null,
            null,
            List.of("a", "b", "c", "d"),
            (config, i) ->
                switch (config) {
                  case "a" -> stopped(config, i, Map.of("nodes", 9900L));
                  case "b" -> stopped(config, i, Map.of("nodes", 3900L));
                  case "c" ->
                      i > 2
                          ? stopped(config, i, Map.of("nodes", 3900L))
                          : solved(config, i, 250, Map.of("nodes", 900L));
                  default -> solved(config, i, 125, Map.of("nodes", 400L));
                });
    assertThat(Report.write(folder, Report.Options.DEFAULT))
        .contains("unknown: neither side finished any instance.")
        .doesNotContain("NaN");
    assertThat(Files.readString(directory.resolve(ReportFiles.PAGE)))
        .contains("unknown")
        .doesNotContain("\"NaN", ">NaN");
    byte[] csv = Files.readAllBytes(directory.resolve("summary.csv"));
    assertThat(row(csv, 2))
        .containsAllEntriesOf(
            Map.of(
                "nodes_speedup",
                "",
                "nodes_low",
                "",
                "nodes_bound",
                "unknown",
                "nodes_step",
                "",
                "nodes_step_bound",
                "unknown"));
    assertThat(row(csv, 3))
        .containsAllEntriesOf(
            Map.of(
                "nodes_pairs",
                "6",
                "nodes_bound",
                "within-limit",
                "nodes_step_instances",
                "2",
                "nodes_step_bound",
                "at-least"));
    assertThat(Double.parseDouble(row(csv, 3).get("nodes_step"))).isCloseTo(4, within(1e-3));
    assertThat(Double.parseDouble(row(csv, 3).get("time_speedup")))
        .isCloseTo(Math.cbrt(4), within(1e-3));
    Speedup unknown =
        Summaries.of(Results.read(folder).suites().get(0), null)
            .lines()
            .get(1)
            .speedups()
            .get(Measure.NODES);
    assertThat(Dot.of(unknown, Color.BLACK).value()).as("a chart has no mark for it").isNaN();
  }

  @Test
  void anAblationWhoseEndsFinishNothingHasNoTotal() throws IOException {
    Ablation two =
        new Ablation(
            "off",
            "on",
            List.of(new Ablation.Player("x", 0), new Ablation.Player("y", 0)),
            Map.of(0L, "off", 1L, "x", 2L, "y", 3L, "on"),
            List.of());
    RunFolder folder =
        Mocks.program(
            directory,
            null,
            two,
            List.of("off", "x", "y", "on"),
            (config, i) ->
                config.equals("x")
                    ? solved(config, i, 1, Map.of("nodes", 5L))
                    : stopped(config, i, Map.of("nodes", 900L)));
    assertThat(Report.write(folder, Report.Options.DEFAULT))
        .contains("in nodes is unknown", "y          drop")
        .doesNotContain("NaN", "multiply");
    assertThat(row(Files.readAllBytes(directory.resolve(AblationStudy.CSV)), 1))
        .containsEntry("last", "");
  }

  @Test
  void aStoppedRunWithoutACountMakesTimeTheDefaultAndTheCountPartial() throws IOException {
    RunFolder folder =
        ablation(
            (config, i) ->
                i == 1 && config.equals("on")
                    ? stopped(config, i, Map.of())
                    : solved(config, i, 1, Map.of("nodes", 900L)));
    assertThat(row(study(folder, null).tables().get(AblationStudy.CSV), 1))
        .containsAllEntriesOf(Map.of("measure", "time", "instances", "6"));
    AblationStudy inNodes = study(folder, "nodes");
    assertThat(row(inNodes.tables().get(AblationStudy.CSV), 1))
        .containsAllEntriesOf(Map.of("bound", "partial", "instances", "5", "advice", "undecided"));
    assertThat(TextTable.of(inNodes.briefs().get(0).table()))
        .contains("Share in nodes (only the 5 instances with counts)");
    assertThat(row(inNodes.tables().get("summary.csv"), 2)).containsEntry("nodes_bound", "partial");
  }

  /** A 0 counts as the column's least positive value, here 0.5 on the first instance. */
  @ParameterizedTest
  @CsvSource({"seconds, 10", "restarts, 10", "speed, 10", "backtracks, 4"})
  void aProgramsCountersKeepTheirScaleAndDirection(String measure, double gain) throws IOException {
    RunFolder folder =
        ablation(
            (config, i) ->
                solved(
                    config,
                    i,
                    1,
                    config.equals("off")
                        ? Map.of("seconds", 0.004, "restarts", 30L, "speed", 70L, "backtracks", 2L)
                        : Map.of(
                            "seconds",
                            0.0004,
                            "restarts",
                            3L,
                            "speed",
                            700L,
                            "backtracks",
                            i == 1 ? 0.5 : 0)));
    Map<String, String> row = row(study(folder, measure).tables().get(AblationStudy.CSV), 1);
    assertThat(Double.parseDouble(row.get("factor"))).isCloseTo(gain, within(1e-3));
    assertThat(row).containsEntry("advice", "keep");
  }

  @Test
  void aCountThatVariesIsTheMedianOfItsRepeats() {
    long[] nodes = {900, 100, 200};
    assertThat(
            Mocks.config(
                    "a",
                    true,
                    1,
                    3,
                    (i, repeat) -> Mocks.run(repeat, (double) nodes[repeat - 1], 1, 9))
                .sample(Measure.NODES)
                .exact())
        .containsExactly(200);
  }

  @Test
  void identicalInstancesCountOnce() throws IOException {
    List<Row> rows = new ArrayList<>();
    for (int i = 1; i <= 6; i++) {
      Origin origin = new Origin("i#" + i, "random", 8, "", 1L, i == 1 ? "rare" : "usual");
      rows.add(Fixtures.row("toy", "a", origin, 1, Status.SOLVED, i == 1 ? 1500L : 0L, 1));
      rows.add(Fixtures.row("toy", "b", origin, 1, Status.SOLVED, 0L, 1));
    }
    Analysis analysis = Analysis.of(Fixtures.folder(directory, rows), View.DEFAULT);
    Speedup speedup =
        Summaries.of(analysis.results().suites().get(0), null)
            .lines()
            .get(1)
            .speedups()
            .get(Measure.NODES);
    assertThat(speedup.format()).isEqualTo("4.00x");
    assertThat(analysis.twins())
        .singleElement()
        .asString()
        .contains("the 6 of toy are 2 cases", "ignores its seed");
  }

  @Test
  void aCountThatFallsToZeroEverywhereIsAGain() throws IOException {
    RunFolder folder =
        ablation(
            (config, i) ->
                solved(config, i, 1, Map.of("backtracks", config.equals("off") ? 5000L : 0L)));
    assertThat(row(study(folder, "backtracks").tables().get(AblationStudy.CSV), 1))
        .containsEntry("advice", "keep");
  }

  @Test
  void aRepeatThatIsStoppedWithoutACountBorrowsNone() {
    Outcome outcome =
        Outcome.of(
            new Origin("i#1", "f", 1, "", 1L),
            List.of(
                Mocks.run(1, 900, 1, 9),
                new Repeat(
                    2,
                    Status.TIME_LIMIT,
                    Counts.from(Map.of()),
                    9,
                    Clock.CPU,
                    0,
                    9,
                    "",
                    null,
                    Evidence.UNKNOWN)));
    assertThat(outcome.lacksBound(Measure.NODES)).isTrue();
  }
}
