package prunelab.reports.claims;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import prunelab.reports.Fixtures;
import prunelab.reports.folder.BadFolderException;
import prunelab.reports.folder.Claim;
import prunelab.reports.folder.Origin;
import prunelab.reports.folder.Status;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Outcome;
import prunelab.reports.model.Progress;
import prunelab.reports.model.Repeat;
import prunelab.reports.model.Results;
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
              List.of(
                  Fixtures.repeat(1, status, 1, ms, 0, 100),
                  Fixtures.repeat(2, status, 1, ms, 0, 100))));
    }
    return new ConfigResults(name, sameAs, outcomes);
  }

  private static Finding find(String instances, String metric, ConfigResults... configs) {
    Claim.Test test = new Claim.Test("t", "s", instances, "a", "b", metric, 2);
    return Finding.of(
        new Claim("c", "", null, List.of(test), ""),
        test,
        new Results(
            List.of(new SuiteResults("s", List.of(configs), List.of(Measure.NODES, Measure.TIME))),
            new Progress(0, 0)));
  }

  @Test
  void equalConfigsThatDifferWidenTheNoiseBand() {
    ConfigResults a = config("a", null, 12, 12);
    ConfigResults b = config("b", null, 10, 10);
    assertThat(find("", "TIME", a, b).verdict()).isEqualTo(Verdict.REPRODUCED);
    for (double twin : new double[] {8, 12.5}) {
      Finding noisy = find("", "TIME", a, b, config("twin", "b", twin, twin));
      assertThat(noisy.noise()).isCloseTo(1.25, within(1e-9));
      assertThat(noisy.verdict()).isEqualTo(Verdict.NO_EFFECT);
    }
  }

  @Test
  void aTestSeesOnlyItsInstances() {
    ConfigResults a = config("a", null, 30, 10);
    ConfigResults b = config("b", null, 10, 20);
    assertThat(find("x/", "TIME", a, b).speedup().factor()).isCloseTo(3, within(1e-9));
    assertThat(find("y/", "TIME", a, b).verdict()).isEqualTo(Verdict.CONTRADICTED);
    assertThat(find("z/", "TIME", a, b).verdict()).isEqualTo(Verdict.INCONCLUSIVE);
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
    assertThat(finding.verdict()).isEqualTo(Verdict.REPRODUCED);
  }

  @Test
  void aStallNeedsSoundRunsOnBothSides() {
    ConfigResults a = config("a", null, 1, 1, 100);
    ConfigResults crashed =
        changed(
            a,
            outcome ->
                outcome.origin().size() > 2
                    ? List.of(Fixtures.repeat(1, Status.ERROR, 1, 1, 0, 100))
                    : outcome.repeats());
    Finding finding = find("", Claim.Test.STALL, crashed, config("b", null, 1));
    assertThat(finding.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(finding.detail()).contains("both sides of 2");
  }

  @Test
  void theDetailScoresBothConfigs() {
    ConfigResults a = config("a", null, 20, 40, 100);
    ConfigResults b = config("b", null, 2, 4, 10);
    assertThat(find("", "TIME", a, b).detail())
        .isEqualTo("a solves 2 of 3, median 40 ms; b solves 3 of 3, median 4 ms.");
    assertThat(find("", "POINTS", a, b).detail())
        .startsWith(
            "a solves 2 of 3 (67 points) in 160 ms; b solves 3 of 3 (100 points) in 16 ms.");
  }

  @Test
  void anOpenVerdictNamesWhatIsMissing() {
    ConfigResults a = config("a", null, 1, 40, 100, 100);
    ConfigResults b = config("b", null, 40, 1, 100, 100);
    assertThat(find("", "TIME", a, b).detail())
        .as("half the pairs are not most")
        .contains("More instances");
    assertThat(find("", "TIME", changed(a, outcome -> outcome.repeats().subList(0, 1)), b).detail())
        .contains("More repeats");
    Finding bothStopped = find("", "TIME", config("a", null, 100), config("b", null, 100));
    assertThat(bothStopped.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(bothStopped.detail()).contains("No pair of runs says anything");
  }

  /** The twins differ by 4 and 1, which is 2 in the geometric mean, and 25 / 22 in total. */
  @Test
  void theNoiseBandIsInTheClaimsOwnMeasure() {
    ConfigResults a = config("a", null, 50, 50);
    ConfigResults b = config("b", null, 1, 21);
    ConfigResults twin = config("twin", "b", 4, 21);
    ConfigResults reading =
        changed(
            b, outcome -> List.of(Fixtures.repeat(1, Status.SOLVED, 1, outcome.timeMs(), 30, 100)));
    assertThat(find("", "TIME", a, b, twin).noise()).isCloseTo(2, within(1e-9));
    assertThat(find("", "READING", a, reading, twin).noise())
        .as("reading is no noise")
        .isCloseTo(25.0 / 22, within(1e-9));
  }

  @Test
  void anUnknownMetricIsRefused() {
    assertThatThrownBy(() -> find("", "SPEED", config("a", null, 1), config("b", null, 1)))
        .isInstanceOf(BadFolderException.class)
        .hasMessageContaining("unknown metric SPEED");
  }

  private static ConfigResults changed(ConfigResults config, Function<Outcome, List<Repeat>> runs) {
    return new ConfigResults(
        config.name(),
        config.sameAs(),
        config.outcomes().stream()
            .map(outcome -> Outcome.of(outcome.origin(), runs.apply(outcome)))
            .toList());
  }

  @Test
  void theFirstTestIsTheVerdictAndNamesWhatWasPosted() {
    Claim.Test time = new Claim.Test("t", "s", "", "a", "b", "TIME", 0);
    Claim.Test stall = new Claim.Test("t", "s", "", "a", "b", Claim.Test.STALL, 1);
    Results none = new Results(List.of(), new Progress(0, 0));
    Judgement judgement = Judgement.of(new Claim("c", "", 4.66, List.of(time, stall), ""), none);
    assertThat(judgement.beside()).extracting(Finding::test).containsExactly(stall);
    assertThat(judgement.posted()).isEqualTo("4.66x");
    assertThat(Judgement.of(new Claim("c", "", null, List.of(time), ""), none).posted())
        .isEqualTo("a gain");
    assertThat(Judgement.of(new Claim("c", "", null, List.of(stall, time), ""), none).posted())
        .isEqualTo("a stall");
  }
}
