package prunelab.harness.rounds;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import prunelab.harness.Lab;

@EnabledOnOs(OS.LINUX)
class RoundsTest {
  /** The rule saves a factor of 2 to 4, by the case. */
  private static final String PROGRAM =
      """
      command = 'read n; echo 1; echo nodes=$((100000 * {switches})) >&2'
      generate = 'echo {seed}'
      [counters]
      nodes = 'nodes=(\\d+)'
      [switches]
      rule = { on = "1", off = "(2 + n % 3)" }
      """;

  @TempDir Path directory;

  private static Lab within(Lab lab, double precision, Duration budget) {
    lab.planner = new Rounds(Rounds.Aim.precision(precision), budget);
    return lab;
  }

  @Test
  void roundsGoOnUntilThePrecisionAndResumeWhereTheyEnded() throws IOException {
    Lab lab = new Lab(directory).program(PROGRAM);
    assertThat(within(lab, 0.06, Duration.ofMillis(1)).ablate().said)
        .contains("the budget is spent", "still over 6%", "with --budget ");
    assertThat(within(lab.count(10), 0.06, Duration.ofMinutes(1)).ablate().said)
        .contains("to 120 instances", "the precision is reached");
    assertThat(within(lab, 0.06, Duration.ofMinutes(1)).ablate().said)
        .contains("0 rows run, 240 reused");
  }

  @Test
  void filesAreAllThatThereIs() throws IOException {
    Lab lab =
        new Lab(directory).program(PROGRAM).tests("1.in", "1\n", "2.in", "2\n", "3.in", "3\n");
    assertThat(within(lab, 0.01, Duration.ofMinutes(1)).ablate().said)
        .contains("no other instances")
        .doesNotContain("Round 2");
  }
}
