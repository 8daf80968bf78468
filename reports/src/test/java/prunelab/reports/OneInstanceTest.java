package prunelab.reports;

import static org.assertj.core.api.Assertions.assertThat;
import static prunelab.reports.Fixtures.row;
import static prunelab.reports.folder.Status.SOLVED;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import prunelab.reports.compare.Comparison;
import prunelab.reports.folder.Ablation;
import prunelab.reports.folder.Claim;
import prunelab.reports.folder.Plan;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.RunInfo;

/** A count on one instance has no spread, and an interval of no width would read as certainty. */
class OneInstanceTest {
  @TempDir Path directory;
  private RunFolder folder;

  @BeforeEach
  void twoConfigsInTwoRepeats() throws IOException {
    folder =
        Fixtures.folder(
            directory,
            List.of(
                row("a", 1, 1, SOLVED, 800L, 400), row("a", 1, 2, SOLVED, 800L, 401),
                row("b", 1, 1, SOLVED, 100L, 100), row("b", 1, 2, SOLVED, 100L, 100)));
  }

  @Test
  void aSweepHasAnIntervalInTimeOnly() throws IOException {
    assertThat(report())
        .containsPattern("b +1/1 .* 4.50x +4.00x \\(3.94 to 4.07")
        .contains("One instance gives no interval");
    assertThat(directory.resolve("summary.csv")).content().contains(",4.5,,,exact,");
    assertThat(directory.resolve("index.html"))
        .content()
        .contains("One instance gives no interval")
        .doesNotContain("4.50 to");
  }

  @Test
  void aClaimInTimeIsJudgedAndOneInNodesAsksForInstances() throws IOException {
    assertThat(verdict("TIME")).contains("We reproduced 1");
    assertThat(verdict("NODES"))
        .contains("Still open: c.", "There is no interval", "To settle it, run: again");
  }

  @Test
  void aComparisonStillSeesMoreNodes() throws IOException {
    RunFolder worse =
        Fixtures.folder(directory.resolve("new"), List.of(row("b", 1, 1, SOLVED, 200L, 100)));
    Comparison comparison = Comparison.of(folder, worse);
    assertThat(comparison.text()).containsPattern("0.500?x +1.00x");
    assertThat(comparison.regressions()).containsExactly("toy b: needs 2.00 times the nodes");
  }

  @Test
  void anAblationLeavesItsIntervalsEmpty() throws IOException {
    planAblation(List.of());
    assertThat(report()).contains("4.50x (one instance gives no interval).");
    assertThat(directory.resolve("attribution.csv")).content().contains("memo,4.5,,,exact,");
  }

  @Test
  void oneSampledOrderHidesItsSpreadOnAnyNumberOfInstances() throws IOException {
    Fixtures.folder(
        directory, List.of(row("a", 2, 1, SOLVED, 800L, 1), row("b", 2, 1, SOLVED, 400L, 1)));
    planAblation(List.of(List.of(0)));
    assertThat(report())
        .containsPattern("memo .* 2.85x +2 -> ")
        .contains("one pair of orders gives no interval");
  }

  private String report() throws IOException {
    return Report.write(folder, Report.Options.DEFAULT);
  }

  private String verdict(String metric) throws IOException {
    Claim.Test test = new Claim.Test("t", "toy", "", "a", "b", metric, 0);
    folder.writeInfo(
        Examples.info(
            List.of("reproduce"),
            List.of(
                new Claim("c", "", Claim.Kind.FIGURE, 4.0, List.of(test), "", "again", false, "")),
            List.of()));
    return report();
  }

  private void planAblation(List<List<Integer>> orders) throws IOException {
    Ablation ablation =
        new Ablation(
            "a", "b", List.of(new Ablation.Player("memo", 0)), Map.of(0L, "a", 1L, "b"), orders);
    RunInfo usual = Fixtures.info(true);
    folder.writeInfo(
        new RunInfo(
            usual.format(),
            usual.version(),
            usual.command(),
            usual.started(),
            usual.machine(),
            List.of(),
            new Plan(usual.plan().suites(), List.of(), ablation),
            usual.shard(),
            null,
            null,
            null,
            List.of(),
            List.of()));
  }
}
