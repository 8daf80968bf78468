package prunelab.harness.hunt;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import prunelab.generators.Dice;
import prunelab.harness.FakeBackend;
import prunelab.harness.backend.Backend;
import prunelab.harness.backend.JavaBackend;
import prunelab.harness.backend.Solver;
import prunelab.harness.program.Program;
import prunelab.harness.worker.JavaProblem;
import prunelab.problems.sticks.Sticks;
import prunelab.search.DeepThread;
import prunelab.search.Limits;
import prunelab.search.Run;

@EnabledOnOs(OS.LINUX)
class HuntsTest {
  private static final Duration LONG = Duration.ofSeconds(30);

  @TempDir Path directory;

  private static Breeder breeder(Backend backend, int size) {
    return new Breeder(backend.source(), size, input -> true, Dice.seeded(1));
  }

  private static Found wrong(Backend backend, Solver hunted, int size, Duration budget)
      throws IOException {
    try (Referee referee = new Referee(backend, List.of())) {
      return new WrongHunt(referee, hunted, breeder(backend, size), budget).run();
    }
  }

  private static String file(Found found, String name) {
    return new String(found.files().get(name), UTF_8);
  }

  private Program program(String toml) throws IOException {
    return Program.read(Files.writeString(directory.resolve("my.toml"), toml), name -> null, null);
  }

  @Test
  void aClimbFindsWhatNoSampleDoes() throws IOException {
    Backend sticks = new JavaBackend(JavaProblem.named("sticks", Map.of()));
    Sticks problem = new Sticks();
    Climb<Long> climb =
        new Climb<Long>(
            breeder(sticks, 14),
            8,
            input ->
                Optional.of(
                    Run.of(
                            problem,
                            problem.parse(input.text()),
                            sticks.solver("L12").config(),
                            Limits.NONE)
                        .nodes()),
            Comparator.naturalOrder());
    long sampled =
        DeepThread.call(
            () ->
                IntStream.range(0, 3000)
                    .mapToLong(i -> climb.sample(14).orElse(0L))
                    .max()
                    .orElseThrow());
    assertThat(
            DeepThread.call(
                () ->
                    IntStream.range(0, 3000)
                        .mapToLong(i -> climb.mutate().orElse(0L))
                        .max()
                        .orElseThrow()))
        .isGreaterThan(sampled);
  }

  /** One case in twenty never ends. */
  @Test
  void theSlowHuntFindsASlowInput() throws IOException {
    Program program =
        program(
            "command = 'read n; while [ $n = 7 ]; do :; done; echo 1'\ngenerate = 'echo $(({seed} % 20))'");
    try (Referee referee = new Referee(program, List.of())) {
      Found found =
          new SlowHunt(referee, program.solver("all"), breeder(program, 5), Duration.ofSeconds(2))
              .run(false);
      assertThat(file(found, "found.in")).isEqualTo("7\n");
      assertThat(found.report()).startsWith("all needs at least");
    }
  }

  @Test
  void anUnsoundRuleIsNamedWithTheLeastInputThatShowsIt() throws IOException {
    Backend backend =
        new FakeBackend(
            List.of("a", "b"), (rules, n) -> rules.contains("b") && n > 4 ? "0" : "" + n);
    Found found = wrong(backend, backend.solver("all"), 12, LONG);
    assertThat(found.report()).contains("all is wrong", "The guilty rule is b");
    assertThat(List.of(file(found, "found.in"), file(found, "found.ans")))
        .containsExactly("5\n0\n", "5");
  }

  @Test
  void aHuntCountsOnlyTheInputsThatItCouldJudge() throws IOException {
    Backend sound = new FakeBackend(List.of("a"), (rules, n) -> "" + n);
    assertThat(wrong(sound, sound.solver("all"), 12, Duration.ofMillis(200)).report())
        .matches("No fault showed on [1-9]\\d+ inputs.\n");
    Backend alone = new FakeBackend(List.of(), (rules, n) -> "" + n);
    assertThat(wrong(alone, alone.solver("all"), 12, Duration.ofMillis(200)).report())
        .contains("No fault showed on 0 inputs", "unjudged");
    assertThatThrownBy(() -> wrong(sound, Program.external("a=./missing", sound), 12, LONG))
        .hasMessageContaining("not found");
  }

  @Test
  void testsDifferAndAreFailedOnlyByTheWrongSolution() throws IOException {
    Backend backend =
        new FakeBackend(List.of("a"), (rules, n) -> !rules.isEmpty() && n > 9 ? "0" : "" + n);
    try (Referee referee = new Referee(backend, List.of())) {
      Found found =
          new TestsHunt(
                  referee,
                  breeder(backend, 12),
                  List.of(backend.solver("plain")),
                  List.of(backend.solver("all")),
                  Duration.ofSeconds(1),
                  LONG)
              .run(3);
      assertThat(found.fault()).isFalse();
      assertThat(Stream.of("01", "02", "03").map(test -> file(found, "tests/" + test + ".ans")))
          .containsExactly("10", "11", "12");
    }
  }

  @Test
  void solutionsThatNoInputCatchesTogetherGetTestsOfTheirOwn() throws IOException {
    Backend backend =
        new FakeBackend(
            List.of("a", "b"),
            (rules, n) ->
                (rules.contains("a") && n == 2) || (rules.contains("b") && n > 9) ? "0" : "" + n);
    try (Referee referee = new Referee(backend, List.of())) {
      Found found =
          new TestsHunt(
                  referee,
                  breeder(backend, 12),
                  List.of(backend.solver("plain")),
                  List.of(backend.solver("plain+a"), backend.solver("plain+b")),
                  Duration.ofSeconds(1),
                  LONG)
              .run(10);
      assertThat(found.fault()).isFalse();
      assertThat(found.report())
          .startsWith(
              "Every bad solution is caught. Of 4 tests (10 were asked for), plain+a fails 1, plain+b fails 3.");
    }
  }
}
