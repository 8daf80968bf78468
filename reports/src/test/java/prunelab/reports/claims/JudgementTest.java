package prunelab.reports.claims;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import org.junit.jupiter.api.Test;
import prunelab.reports.Fixtures;
import prunelab.reports.Mocks;
import prunelab.reports.folder.Claim;
import prunelab.reports.folder.Origin;
import prunelab.reports.folder.Plan;
import prunelab.reports.folder.Status;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Outcome;
import prunelab.reports.model.Progress;
import prunelab.reports.model.Results;
import prunelab.reports.model.SuiteResults;
import prunelab.reports.stats.Speedup;

class JudgementTest {
  private static final int INSTANCES = 40;
  private static final double LIMIT = 100;

  /** Instances of sizes from 0, the even ones of family x. A time from the limit up is a stop. */
  private static ConfigResults config(String name, IntToDoubleFunction time) {
    List<Outcome> outcomes = new ArrayList<>();
    for (int size = 0; size < INSTANCES; size++) {
      double ms = Math.min(LIMIT, time.applyAsDouble(size));
      Status status = ms == LIMIT ? Status.TIME_LIMIT : Status.SOLVED;
      outcomes.add(
          Outcome.of(
              new Origin((size % 2 == 0 ? "x/" : "y/") + size, "f", size, "", 1L),
              List.of(
                  Fixtures.repeat(1, status, 1, ms, 0, LIMIT),
                  Fixtures.repeat(2, status, 1, ms, 0, LIMIT))));
    }
    return new ConfigResults(name, null, outcomes);
  }

  private static Claim.Test test(String label, String instances, String metric) {
    return new Claim.Test(label, "s", instances, "a", "b", metric, INSTANCES / 2 - 1);
  }

  private static Judgement judge(
      Claim.Kind kind,
      Double posted,
      IntToDoubleFunction a,
      IntToDoubleFunction b,
      Claim.Test... tests) {
    SuiteResults suite =
        Fixtures.results(
            "s", List.of(config("a", a), config("b", b)), List.of(Measure.NODES, Measure.TIME));
    return Judgement.of(
        new Claim(
            "c",
            "",
            kind,
            posted,
            List.of(tests),
            "",
            "prunelab reproduce c --effort 4",
            false,
            ""),
        new ClaimRows(
            new Plan(List.of(), List.of(), null), new Results(List.of(suite), new Progress(0, 0))));
  }

  private static Judgement inTime(Double posted, IntToDoubleFunction a, IntToDoubleFunction b) {
    return judge(Claim.Kind.FIGURE, posted, a, b, test("", "", "TIME"));
  }

  /** From 0.9 to 1.1, with a mean of about 1. */
  private static double jitter(int size) {
    return 0.9 + 0.05 * (size % 5);
  }

  @Test
  void aTestSeesOnlyItsInstances() {
    Judgement judgement =
        judge(
            Claim.Kind.STATED,
            null,
            size -> (size % 2 == 0 ? 30 : 5) * jitter(size),
            size -> 10,
            test("", "y/", "TIME"),
            test("", "x/", "TIME"),
            test("", "z/", "TIME"));
    assertThat(judgement.verdict()).isEqualTo(Verdict.CONTRADICTED);
    assertThat(judgement.beside().get(0).speedup().factor()).isCloseTo(3, within(0.02));
    assertThat(judgement.beside().get(1).speedup()).isNull();
  }

  @Test
  void aLowerBoundCannotShowThatAGainIsWeaker() {
    assertThat(inTime(50.0, size -> 90 * jitter(size), size -> 30).verdict())
        .isEqualTo(Verdict.WEAKER);
    Judgement bounded = inTime(50.0, size -> 100 * jitter(size), size -> 30);
    assertThat(bounded.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(bounded.warning()).contains("Raise the limit", "prunelab reproduce c --effort 4");
  }

  @Test
  void easyInstancesDoNotCountWhereAClaimSaysSo() {
    ConfigResults a =
        Mocks.config(
            "a",
            true,
            40,
            1,
            (i, repeat) -> Mocks.run(1, i < 20 ? 999 : 1000, (i < 20 ? 1 : 3) * jitter(i), LIMIT));
    ConfigResults b = Mocks.config("b", true, 40, 1, (i, repeat) -> Mocks.run(1, 5, 1, LIMIT));
    Judgement judgement =
        Judgement.of(
            new Claim(
                "c",
                "",
                Claim.Kind.FIGURE,
                16.0,
                List.of(new Claim.Test("", "s", "", "a", "b", "TIME", 0, 1000, null)),
                "",
                "",
                true,
                ""),
            new ClaimRows(
                new Plan(List.of(), List.of(), null),
                new Results(
                    List.of(Fixtures.results("s", List.of(a, b), List.of(Measure.TIME))),
                    new Progress(0, 0))));
    assertThat(judgement.main().speedup().factor()).isCloseTo(3, within(0.02));
    assertThat(judgement)
        .returns(Verdict.REPRODUCED, Judgement::verdict)
        .returns("in direction only", Judgement::remark)
        .returns(Optional.empty(), Judgement::need);
  }

  @Test
  void aControlOutsideTheBandWarnsOfADisturbedRun() {
    for (double drift : new double[] {1, 1.3, 0.7}) {
      Judgement control =
          judge(
              Claim.Kind.CONTROL,
              1.0,
              size -> drift * jitter(size),
              size -> 1,
              test("", "", "TIME"));
      assertThat(control.verdict()).isEqualTo(Verdict.CONTROL);
      assertThat(control.warning().contains("disturbed")).isEqualTo(drift != 1);
    }
  }

  @Test
  void aStallComparesTheSharesOnEitherSide() {
    Judgement judgement =
        judge(
            Claim.Kind.STATED,
            null,
            size -> size < 25 ? 1 : LIMIT,
            size -> 1,
            test("", "", Claim.Test.STALL));
    assertThat(judgement.verdict()).isEqualTo(Verdict.REPRODUCED);
    assertThat(judgement.main().detail())
        .contains("0% (0% to 23%) of the 20", "75% (44% to 94%) of the 20");
  }

  @Test
  void anOpenVerdictNamesWhatIsMissing() {
    assertThat(inTime(2.0, size -> LIMIT, size -> LIMIT).warning())
        .contains("hit the limit on every instance", "higher limit");
    assertThat(inTime(2.0, size -> size % 2 == 0 ? 40 : 0.1, size -> 1).warning())
        .contains(
            "It is contradicted or no-effect or weaker or reproduced or stronger.", "--effort 4");
    assertThat(
            judge(Claim.Kind.STATED, null, size -> 1, size -> 1, test("", "", "conflicts"))
                .warning())
        .contains("do not measure conflicts");
  }

  /** Each side is stopped on half of the instances, so any gain may lie beyond the limit. */
  @Test
  void aGainWithinTheLimitCannotShowThatAGainIsWeaker() {
    Judgement judgement =
        inTime(50.0, size -> size % 2 == 0 ? LIMIT : 60, size -> size % 2 == 0 ? 45 : LIMIT);
    assertThat(judgement.main().speedup().bound()).isEqualTo(Speedup.Bound.WITHIN_LIMIT);
    assertThat(judgement.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
  }

  @Test
  void aCountThatStoppedRunsLackSupportsNoVerdict() {
    ConfigResults a =
        Mocks.config(
            "a",
            true,
            20,
            1,
            (i, repeat) ->
                i == 0
                    ? Fixtures.repeat(1, Status.TIME_LIMIT, Fixtures.UNCOUNTED, LIMIT, 0, LIMIT)
                    : Mocks.run(1, 9000 + i, 1, LIMIT));
    ConfigResults b = Mocks.config("b", true, 20, 1, (i, repeat) -> Mocks.run(1, 900, 1, LIMIT));
    Judgement judgement =
        Judgement.of(
            new Claim(
                "c",
                "",
                Claim.Kind.STATED,
                null,
                List.of(test("", "", "NODES")),
                "",
                "",
                false,
                ""),
            new ClaimRows(
                new Plan(List.of(), List.of(), null),
                new Results(
                    List.of(Fixtures.results("s", List.of(a, b), List.of(Measure.NODES))),
                    new Progress(0, 0))));
    assertThat(judgement.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(judgement.warning()).contains("no count");
  }

  @Test
  void aWrongAnswerLeavesAClaimOpenHoweverFastTheRestIs() {
    ConfigResults a =
        Mocks.config("a", true, 40, 1, (i, repeat) -> Mocks.run(1, 900, 9 * jitter(i), LIMIT));
    ConfigResults b =
        Mocks.config(
            "b",
            true,
            40,
            1,
            (i, repeat) ->
                Fixtures.repeat(1, i == 0 ? Status.WRONG : Status.SOLVED, 5, 1, 0, LIMIT));
    Judgement judgement =
        Judgement.of(
            new Claim(
                "c", "", Claim.Kind.STATED, null, List.of(test("", "", "TIME")), "", "", false, ""),
            new ClaimRows(
                new Plan(List.of(), List.of(), null),
                new Results(
                    List.of(Fixtures.results("s", List.of(a, b), List.of(Measure.TIME))),
                    new Progress(0, 0))));
    assertThat(judgement.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(judgement.warning()).contains("b was wrong or failed on 1 instance");
  }
}
