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
import prunelab.harness.backend.Backend;
import prunelab.harness.backend.JavaBackend;
import prunelab.harness.backend.Solver;
import prunelab.harness.program.Program;
import prunelab.harness.runner.Result;
import prunelab.harness.worker.JavaProblem;
import prunelab.reports.folder.Cost;
import prunelab.reports.folder.Status;
import prunelab.search.Config;

class JudgeTest {
  private final List<String> asked = new ArrayList<>();

  private static JavaBackend backend(String problem) throws IOException {
    return new JavaBackend(JavaProblem.named(problem, Map.of()));
  }

  private static Result answer(String value) {
    return value.isEmpty()
        ? Result.of(Status.TIME_LIMIT, "", Cost.ofWall(1))
        : new Result(Status.SOLVED, value, "", Cost.ofWall(1));
  }

  /** An empty answer is a time-out. */
  private Judge judge(Function<Solver, String> answers) {
    return new Judge(
        solver -> {
          asked.add(solver.name());
          return answer(answers.apply(solver));
        },
        String::equals);
  }

  private static boolean has(Solver solver, String technique) {
    return solver.switches().stream().anyMatch(entry -> entry.technique().id().equals(technique));
  }

  @Test
  void aBetterCheckedWitnessBeatsEvenTheLeastPrunedConfig() throws IOException {
    Backend cats = backend("cats");
    Judge judge = judge(solver -> "4");
    judge.ask(cats.solver("plain"));
    assertThat(judge.judge(cats.solver("all"), answer("3")).status()).isEqualTo(Status.SOLVED);
    assertThat(judge.faultOf(cats.solver("plain")).orElseThrow().fault())
        .isEqualTo("its answer is 4, but all has a checked witness for 3");
  }

  @Test
  void onACountTheLeastPrunedConfigBeatsTheMajorityAndBest() throws IOException {
    Backend queens = backend("queens");
    Judge judge = judge(solver -> solver.name().equals("plain") ? "92" : "46");
    judge.ask(queens.solver("best"));
    assertThat(judge.judge(queens.solver("all"), answer("46")).status()).isEqualTo(Status.SOLVED);
    assertThat(judge.judge(queens.solver("blog"), answer("92")).status()).isEqualTo(Status.SOLVED);
    assertThat(judge.objection(new Judge.Answer(queens.solver("all"), "46")))
        .hasValue("its answer is 46, but that of plain is 92");
  }

  @Test
  void wherePlainIsTooSlowOneTechniqueLessSettlesItAndTakesTheBlame() throws IOException {
    Backend queens = backend("queens");
    Judge judge =
        judge(
            solver ->
                solver.switches().isEmpty() && !solver.config().isTuned()
                    ? ""
                    : has(solver, "mirror") ? "46" : "92");
    judge.ask(queens.solver("best"));
    assertThat(judge.judge(queens.solver("all"), answer("46")).status()).isEqualTo(Status.WRONG);
    assertThat(Blame.of(queens.solver("all"), judge).orElseThrow())
        .startsWith("The guilty rule is mirror:");
  }

  @Test
  void theBlameSkipsTheTechniquesThatTheGuiltyOneRequires() throws IOException {
    Backend sticks = backend("sticks");
    Judge judge = judge(solver -> has(solver, "jump-table") ? "12" : "6");
    judge.ask(sticks.solver("best"));
    assertThat(judge.judge(sticks.solver("L12"), answer("12")).status()).isEqualTo(Status.WRONG);
    assertThat(Blame.of(sticks.solver("L12"), judge).orElseThrow())
        .startsWith("The guilty rule is jump-table:");
  }

  @Test
  void aProgramsBareNumberNeverSetsTheStandard() throws IOException {
    JavaBackend cats = backend("cats");
    Solver liar = Program.external("liar=echo 1", cats);
    assertThat(judge(solver -> "").judge(liar, answer("1")).status()).isEqualTo(Status.ERROR);
    Judge judge = judge(solver -> "3");
    judge.ask(Judge.refereeOf(liar));
    assertThat(judge.judge(liar, answer("1")).fault())
        .isEqualTo("its answer is 1, but that of best is 3");
    assertThat(asked).containsExactly("best");
  }

  @Test
  void aProgramsCheckedWitnessConvictsTheReferee() throws IOException {
    JavaBackend chains = backend("addition-chains");
    Judge judge = judge(solver -> "5");
    judge.ask(chains.solver("best"));
    assertThat(judge.judge(Program.external("mine=./mine", chains), answer("4")).status())
        .isEqualTo(Status.SOLVED);
    assertThat(judge.faultOf(chains.solver("best"))).isPresent();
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
