package prunelab.harness.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import prunelab.generators.Catalog;
import prunelab.generators.Generator;
import prunelab.harness.FakeBackend;
import prunelab.harness.backend.Backend;
import prunelab.harness.backend.JavaBackend;
import prunelab.harness.backend.Solver;
import prunelab.harness.program.Program;
import prunelab.harness.runner.Case;
import prunelab.harness.runner.Result;
import prunelab.harness.worker.JavaProblem;
import prunelab.reports.folder.Cost;
import prunelab.reports.folder.Evidence;
import prunelab.reports.folder.Status;
import prunelab.search.Config;
import prunelab.search.Limits;

class JudgeTest {
  private final List<String> asked = new ArrayList<>();

  private static JavaBackend backend(String problem) throws IOException {
    return new JavaBackend(JavaProblem.named(problem, Map.of()));
  }

  private static Result answer(String value) {
    return value.isEmpty()
        ? Result.of(Status.TIME_LIMIT, "", Cost.ofWall(1))
        : Result.solved(value, value, Cost.ofWall(1));
  }

  /** An empty answer is a time-out. */
  private Judge judge(Function<Solver, String> answers) {
    return new Judge(
        new Case("", 1),
        Limits.NONE,
        solver -> {
          asked.add(solver.name());
          return answer(answers.apply(solver));
        });
  }

  private static Result ruling(Judge judge, Solver solver, String answer) {
    return judge.rule(judge.hear(solver, answer(answer))).result();
  }

  private static boolean has(Solver solver, String technique) {
    return solver.switches().stream().anyMatch(entry -> entry.technique().id().equals(technique));
  }

  @Test
  void aBetterCheckedWitnessBeatsEvenTheLeastPrunedConfig() throws IOException {
    Backend cats = backend("cats");
    Judge judge = judge(solver -> "4");
    Testimony plain = judge.ask(cats.solver("plain"));
    assertThat(ruling(judge, cats.solver("all"), "3").isFault()).isFalse();
    assertThat(judge.rule(plain).result().fault())
        .isEqualTo("its answer is 4, but all has a checked witness for 3");
  }

  @Test
  void onACountTheLeastPrunedConfigBeatsTheMajorityAndBest() throws IOException {
    Backend queens = backend("queens");
    Judge judge = judge(solver -> solver.name().equals("plain") ? "92" : "46");
    Testimony best = judge.ask(queens.solver("best"));
    assertThat(ruling(judge, queens.solver("all"), "46").evidence()).isEqualTo(Evidence.CONFIG);
    assertThat(ruling(judge, queens.solver("blog"), "92").isFault()).isFalse();
    assertThat(judge.rule(best).result().fault())
        .startsWith("its answer is 46, but that of ")
        .endsWith(" is 92");
  }

  @Test
  void wherePlainIsTooSlowFewerRulesSettleItAndOneTakesTheBlame() throws IOException {
    Backend sticks = backend("sticks");
    Backend fake = new FakeBackend(List.of("a", "b", "c", "d"), (rules, n) -> "");
    Judge judge =
        judge(solver -> solver.switches().isEmpty() ? "" : has(solver, "a") ? "46" : "92");
    judge.ask(fake.solver("plain+b+c"));
    assertThat(ruling(judge, fake.solver("plain+a+b"), "46").status()).isEqualTo(Status.WRONG);
    assertThat(Blame.of(fake.solver("plain+a+b"), judge).orElseThrow())
        .startsWith("The guilty rule is a:");

    Judge other = judge(solver -> has(solver, "jump-table") ? "12" : "6");
    other.ask(sticks.solver("best"));
    assertThat(ruling(other, sticks.solver("L12"), "12").status()).isEqualTo(Status.WRONG);
    assertThat(Blame.of(sticks.solver("L12"), other).orElseThrow())
        .startsWith("The guilty rule is jump-table:");
  }

  @Test
  void aProgramsBareNumberNeverSetsTheStandard() throws IOException {
    Solver liar = Program.external("liar=echo 1", backend("cats"));
    assertThat(ruling(judge(solver -> ""), liar, "1").evidence()).isEqualTo(Evidence.NONE);
    Judge judge = judge(solver -> "3");
    judge.ask(Judge.refereeOf(liar));
    assertThat(ruling(judge, liar, "1").fault())
        .isEqualTo("its answer is 1, but that of best is 3");
    assertThat(asked).containsExactly("best");
  }

  @Test
  void aProgramsCheckedWitnessConvictsTheReferee() throws IOException {
    JavaBackend chains = backend("addition-chains");
    Judge judge = judge(solver -> "5");
    Testimony best = judge.ask(chains.solver("best"));
    assertThat(ruling(judge, Program.external("mine=./mine", chains), "4").isFault()).isFalse();
    assertThat(judge.rule(best).result().status()).isEqualTo(Status.WRONG);
  }

  @Test
  void noConfigIsItsOwnReferee() throws IOException {
    for (Generator<?> generator : Catalog.builtIn().generators()) {
      Backend backend = backend(generator.problem().name());
      for (Config config : backend.switchboard().configs()) {
        Solver solver = new Solver(backend, config);
        assertThat(Judge.refereeOf(solver).sameSearchAs(solver)).as(config.name()).isFalse();
      }
    }
  }
}
