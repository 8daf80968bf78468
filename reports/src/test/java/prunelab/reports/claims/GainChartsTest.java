package prunelab.reports.claims;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prunelab.reports.Fixtures;
import prunelab.reports.Mocks;
import prunelab.reports.folder.Claim;
import prunelab.reports.folder.Plan;
import prunelab.reports.folder.Status;
import prunelab.reports.folder.Suite;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Progress;
import prunelab.reports.model.Results;

class GainChartsTest {
  @ParameterizedTest
  @CsvSource({"SOLVED, 500, 1", "TIME_LIMIT, 500, 0", "SOLVED, " + Fixtures.UNCOUNTED + ", 0"})
  void gradedTestsGetAChartOnlyIfSomeFinishedWithACount(Status status, long nodes, int charts) {
    Suite suite =
        Fixtures.suite(
            "s",
            "toy",
            Map.of(),
            List.of(
                new Suite.Config("a", "", List.of(), null, null, Map.of(), 0, Map.of()),
                Fixtures.config("b", null)),
            List.of(new Suite.Batch("f", Map.of(), List.of(1), 1, 1, 2)),
            List.of(),
            new Suite.Method(9.0, null, 1L << 30, 1, false));
    List<ConfigResults> configs =
        suite.configs().stream()
            .map(
                config ->
                    Mocks.config(
                        config.name(),
                        true,
                        6,
                        1,
                        (i, repeat) -> Fixtures.repeat(1, status, nodes, 9, 0, 9)))
            .toList();
    Claim claim =
        new Claim(
            "c",
            "",
            Claim.Kind.STATED,
            null,
            List.of(new Claim.Test("", "s", "", "a", "b", Claim.Test.TIME, 0)),
            "",
            "",
            false,
            "");
    ClaimRows rows =
        new ClaimRows(
            new Plan(List.of(suite), List.of(claim), null),
            new Results(
                List.of(Fixtures.results("s", configs, List.of(Measure.TIME))),
                new Progress(0, 0)));
    assertThat(GainCharts.byHardness(List.of(Judgement.of(claim, rows)), rows)).hasSize(charts);
  }
}
