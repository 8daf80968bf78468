package prunelab.reports.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import prunelab.reports.Fixtures;
import prunelab.reports.Mocks;
import prunelab.reports.folder.BadFolderException;
import prunelab.reports.folder.Cost;
import prunelab.reports.folder.Evidence;
import prunelab.reports.folder.Origin;
import prunelab.reports.folder.Plan;
import prunelab.reports.folder.Row;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.RunInfo;
import prunelab.reports.folder.Status;
import prunelab.reports.folder.Suite;

class ComparisonTest {
  private static final RunInfo INFO = Fixtures.info(false);
  private static final Suite SUITE = INFO.plan().suites().get(0);

  @TempDir Path directory;

  /** Two repeats on each of the instances, with 8 nodes. An empty answer is a stop. */
  private static List<Row> rows(String config, double ms, String... answers) {
    List<Row> rows = new ArrayList<>();
    for (int i = 0; i < answers.length; i++) {
      Origin origin = new Origin("i#" + i, "random", 8, "", 1L);
      Status status = answers[i].isEmpty() ? Status.TIME_LIMIT : Status.SOLVED;
      for (int repeat = 1; repeat <= 2; repeat++) {
        rows.add(
            new Row(
                "toy",
                "toy",
                config,
                origin,
                repeat,
                status,
                answers[i],
                Fixtures.cost(ms, Map.of(Cost.NODES, 8L)),
                null,
                null,
                null,
                Evidence.UNKNOWN));
      }
    }
    return rows;
  }

  private RunFolder folder(RunInfo info, List<Row> rows) throws IOException {
    RunFolder folder = Fixtures.folder(Files.createTempDirectory(directory, "run"), rows);
    if (info != null) {
      folder.writeInfo(info);
    }
    return folder;
  }

  private Comparison compare(List<Row> before, List<Row> after) throws IOException {
    return Comparison.of(folder(null, before), folder(null, after));
  }

  /** The second run takes twice as long. */
  private Comparison slower(RunInfo before, RunInfo after) throws IOException {
    return Comparison.of(folder(before, rows("a", 1, "7")), folder(after, rows("a", 2, "7")));
  }

  private static RunInfo info(Suite suite, String jvm, String cpu) {
    return new RunInfo(
        INFO.format(),
        INFO.version(),
        INFO.command(),
        INFO.started(),
        new RunInfo.Machine(jvm, "os", cpu, 4, 1L << 33),
        List.of(),
        new Plan(List.of(suite), List.of(), null),
        INFO.shard(),
        null,
        null,
        null,
        List.of(),
        List.of());
  }

  private static RunInfo info(String suite, Map<String, BigDecimal> options, Suite.Input input) {
    return info(
        Fixtures.suite(suite, "toy", options, List.of(), List.of(), List.of(input), SUITE.method()),
        "jvm",
        "cpu");
  }

  @Test
  void aFasterRunIsNoRegression() throws IOException {
    Comparison comparison = compare(rows("a", 4, "7", "8"), rows("a", 1, "7", "8"));
    assertThat(comparison.regressions()).isEmpty();
    assertThat(comparison.text().replaceAll(" +", " "))
        .contains("2/2", "4.00x", "4.00 to 4.00")
        .startsWith("No regression.\n");
  }

  @Test
  void aChangedAnswerIsARegressionButAMissingOneIsNoChange() throws IOException {
    Comparison comparison =
        compare(rows("a", 1, "7", "8", "", "5"), rows("a", 1, "7", "9", "6", ""));
    assertThat(comparison.regressions())
        .containsExactly("toy i#1: the answer was 8, and a now gives 9");
    assertThat(comparison.text()).contains("Regression: toy i#1").doesNotContain("No regression");
  }

  @Test
  void manyChangedAnswersAreCounted() throws IOException {
    assertThat(
            compare(rows("a", 1, "1".repeat(12).split("")), rows("a", 1, "2".repeat(12).split("")))
                .regressions())
        .hasSize(11)
        .endsWith("12 answers have changed in all");
  }

  @Test
  void timesCountOnTheSameHardwareAndWhenBothRunsWereTimed() throws IOException {
    String regression = "toy a: takes 2.00 times as long";
    assertThat(slower(INFO, info(SUITE, "another jvm", "cpu")).regressions())
        .containsExactly(regression);
    assertThat(slower(INFO, null).regressions()).containsExactly(regression);
    Comparison moved = slower(INFO, info(SUITE, "jvm", "another cpu"));
    assertThat(moved.regressions()).isEmpty();
    assertThat(moved.text()).contains("different hardware");
    assertThat(slower(INFO, Fixtures.info(true)).regressions()).isEmpty();
    assertThat(slower(Fixtures.info(true), INFO).regressions()).isEmpty();
  }

  @Test
  void configsOfOneRunOnlyAreNamed() throws IOException {
    List<Row> before = new ArrayList<>(rows("kept", 1, "7"));
    List<Row> after = new ArrayList<>(before);
    before.addAll(rows("dropped", 1, "7"));
    after.addAll(rows("added", 1, "7"));
    assertThat(compare(before, after).text().lines().filter(line -> line.contains("only in")))
        .containsExactly(
            "toy added is only in the new run.", "toy dropped is only in the old run.");
  }

  @Test
  void runsWithNothingInCommonAreRefused() {
    for (List<Row> after : List.of(rows("b", 1, "7"), rows("a", 1, "7", "8").subList(2, 4))) {
      assertThatThrownBy(() -> compare(rows("a", 1, "7"), after))
          .isInstanceOf(BadFolderException.class)
          .hasMessageContaining("no config and instance in common");
    }
  }

  @Test
  void equalNamesMustMeanEqualCases() throws IOException {
    Suite.Input input = new Suite.Input("a.in", 1, "00", "", false);
    RunInfo before = info("toy", Map.of(), input);
    assertThatThrownBy(() -> slower(before, info("toy", Map.of("cap", BigDecimal.TEN), input)))
        .hasMessageContaining("options differ");
    assertThatThrownBy(
            () ->
                slower(before, info("toy", Map.of(), new Suite.Input("a.in", 1, "ff", "", false))))
        .hasMessageContaining("input files differ");
    assertThat(
            slower(before, info("toy", Map.of(), new Suite.Input("b.in", 1, "ff", "", false)))
                .regressions())
        .hasSize(1);
    assertThat(slower(before, info("other", Map.of("cap", BigDecimal.TEN), input)).regressions())
        .hasSize(1);
  }

  @Test
  void anAnswerThatASpreadsheetSavedIsUnchanged() throws IOException {
    assertThat(
            compare(
                    rows("a", 1, "98.0", "123456789012", "98.0"),
                    rows("a", 1, "98", "1.23457E+11", "99"))
                .regressions())
        .containsExactly("toy i#2: the answer was 98.0, and a now gives 99");
  }

  @Test
  void anUnfinishedRunIsNeverClearedOfRegressions() throws IOException {
    RunFolder whole = planned(400, 400, "7", Fixtures.cost(1, Map.of()));
    RunFolder killed = planned(400, 5, "7", Fixtures.cost(1, Map.of()));
    String missing = " run is unfinished: it has 5 rows, and up to 395 runs are still missing.";
    assertThat(Comparison.of(whole, killed).text())
        .contains("The new" + missing)
        .doesNotContain("No regression", "The old");
    assertThat(Comparison.of(killed, whole).text())
        .contains("The old" + missing)
        .doesNotContain("No regression", "The new");
    assertThat(
            List.of(
                Comparison.of(whole, killed),
                Comparison.of(killed, whole),
                Comparison.of(whole, whole)))
        .extracting(Comparison::unfinished)
        .containsExactly(true, true, false);
  }

  @Test
  void anUnfinishedRunMayRegressOrHaveNoRows() throws IOException {
    Cost cost = Fixtures.cost(1, Map.of());
    RunFolder whole = planned(3, 3, "7", cost);
    assertThat(Comparison.of(whole, planned(3, 1, "8", cost)).regressions()).hasSize(1);
    assertThat(Comparison.of(whole, planned(3, 0, "7", cost)).text())
        .contains("it has 0 rows, and up to 3 runs");
  }

  @Test
  void finishedRunsSayWhenTheyShareOnlySomeInstances() throws IOException {
    Cost cost = Fixtures.cost(1, Map.of());
    RunFolder large = planned(5, 5, "7", cost);
    assertThat(Comparison.of(large, planned(2, 2, "7", cost)).text())
        .startsWith("No regression.\n")
        .contains("toy a: the runs share only 2 instances, of 5 in the old and 2 in the new.\n");
    assertThat(Comparison.of(large, large).text()).doesNotContain("share only");
  }

  @Test
  void wallTimeIsComparedOnlyWithWallTime() throws IOException {
    RunFolder wall = planned(2, 2, "7", Cost.ofWall(1));
    Comparison unlike = Comparison.of(wall, planned(2, 2, "7", Fixtures.cost(4, Map.of())));
    assertThat(unlike.text())
        .contains("toy a: times are not compared on 2 of 2 instances")
        .doesNotContain("0.25");
    assertThat(Comparison.of(wall, planned(2, 2, "7", Cost.ofWall(4))).text())
        .contains("0.25")
        .doesNotContain("not compared");
  }

  /** A plan of one run on each instance, of which the first few are done. */
  private RunFolder planned(int instances, int done, String answer, Cost cost) throws IOException {
    return folder(
        Fixtures.info(Fixtures.suite(instances, 1, Fixtures.config("a", null))),
        IntStream.rangeClosed(1, done)
            .mapToObj(i -> Fixtures.planned("a", i, 1, Status.SOLVED, answer, cost))
            .toList());
  }

  private RunFolder program(Double tolerance, String answer, Map<String, Number> counters)
      throws IOException {
    return Mocks.program(
        Files.createTempDirectory(directory, "run"),
        tolerance,
        null,
        List.of("a"),
        (config, i) ->
            Fixtures.planned(config, i, 1, Status.SOLVED, answer, Fixtures.cost(1, counters)));
  }

  @Test
  void everyCounterIsComparedInItsOwnDirection() throws IOException {
    RunFolder before = program(null, "7", Map.of("seconds", 0.02, "speed", 800L));
    RunFolder after = program(null, "7", Map.of("seconds", 0.06, "speed", 200L));
    assertThat(Comparison.of(before, after).regressions())
        .containsExactly(
            "toy a: needs 3.00 times the seconds", "toy a: its speed falls to 0.25 of what it was");
    assertThat(Comparison.of(after, before).regressions()).isEmpty();
  }

  @Test
  void answersMayDifferWithinTheTolerance() throws IOException {
    RunFolder before = program(null, "1.2345", Map.of());
    assertThat(Comparison.of(before, program(0.01, "1.2391", Map.of())).regressions()).isEmpty();
    assertThat(Comparison.of(before, program(0.001, "1.2391", Map.of())).regressions())
        .hasSize(Mocks.INSTANCES);
  }

  @Test
  void itSaysWhatItCouldNotExclude() throws IOException {
    assertThat(
            Comparison.of(
                    planned(6, 6, "7", Fixtures.cost(2, Map.of())),
                    planned(6, 6, "7", Fixtures.cost(3, Map.of())))
                .text())
        .startsWith("No regression.\nNot excluded: toy a is worse in time: one repeat");
  }

  @Test
  void oneRepeatInJavaShowsAHugeSlowdown() throws IOException {
    assertThat(
            Comparison.of(
                    planned(6, 6, "7", Fixtures.cost(1, Map.of())),
                    planned(6, 6, "7", Fixtures.cost(16, Map.of())))
                .regressions())
        .containsExactly("toy a: takes 16.0 times as long");
  }
}
