package prunelab.reports.claims;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import prunelab.reports.folder.Claim;
import prunelab.reports.folder.Origin;
import prunelab.reports.folder.Status;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Outcome;
import prunelab.reports.model.Results;
import prunelab.reports.model.Run;
import prunelab.reports.model.SuiteResults;

class FindingTest {
  /**
   * Instances of sizes 1, 2 and so on, the first of family x and the others of y. A time of 100 is
   * a stop.
   */
  private static ConfigResults config(String name, String sameAs, double... times) {
    List<Outcome> outcomes = new ArrayList<>();
    for (double ms : times) {
      int size = outcomes.size() + 1;
      Status status = ms == 100 ? Status.TIME_LIMIT : Status.SOLVED;
      outcomes.add(
          Outcome.of(
              new Origin((size == 1 ? "x/" : "y/") + size, "f", size, "", 1L),
              List.of(new Run(1, status, 1, ms, 0, 100), new Run(2, status, 1, ms, 0, 100))));
    }
    return new ConfigResults(name, sameAs, outcomes);
  }

  private static Finding find(String instances, String metric, ConfigResults... configs) {
    Claim.Test test = new Claim.Test("t", "s", instances, "a", "b", metric, 2);
    return Finding.of(
        new Claim("c", "", null, List.of(test), ""),
        test,
        new Results(List.of(new SuiteResults("s", List.of(configs), List.of(Measure.values())))));
  }

  @Test
  void equalConfigsThatDifferWidenTheNoiseBand() {
    ConfigResults a = config("a", null, 12, 12);
    ConfigResults b = config("b", null, 10, 10);
    assertThat(find("", "TIME", a, b).ruling()).isEqualTo(Ruling.REPRODUCED);
    for (double twin : new double[] {8, 12.5}) {
      Finding noisy = find("", "TIME", a, b, config("twin", "b", twin, twin));
      assertThat(noisy.noise()).isCloseTo(1.25, within(1e-9));
      assertThat(noisy.ruling()).isEqualTo(Ruling.NO_EFFECT);
    }
  }

  @Test
  void aTestSeesOnlyItsInstances() {
    ConfigResults a = config("a", null, 30, 10);
    ConfigResults b = config("b", null, 10, 20);
    assertThat(find("x/", "TIME", a, b).speedup().factor()).isCloseTo(3, within(1e-9));
    assertThat(find("y/", "TIME", a, b).ruling()).isEqualTo(Ruling.CONTRADICTED);
    assertThat(find("z/", "TIME", a, b).ruling()).isEqualTo(Ruling.INCONCLUSIVE);
  }

  @Test
  void aJudgesMeasureShowsPointsAndWhatWouldSettleIt() {
    Finding finding =
        find(
            "",
            "TOTAL_TIME",
            config("a", null, 50, 100, 100, 100),
            config("b", null, 10, 100, 100, 100));
    assertThat(finding.detail())
        .contains(
            "a solves 1 of 4 (25 points) in 350 ms",
            "Both hit the limit on 3 of 4",
            "A longer time limit");
  }

  @Test
  void aStallComparesTheSizesOnEitherSide() {
    Finding finding =
        find("", Claim.Test.STALL, config("a", null, 1, 1, 100, 100, 100, 1), config("b", null, 1));
    assertThat(finding.detail())
        .contains("on 0% of the instances up to 2, and on 75% of those above");
    assertThat(finding.ruling()).isEqualTo(Ruling.REPRODUCED);
  }
}
