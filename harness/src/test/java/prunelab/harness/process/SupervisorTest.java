package prunelab.harness.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import prunelab.harness.runner.Exit;
import prunelab.reports.folder.Cost;
import prunelab.reports.folder.Status;

@EnabledOnOs(OS.LINUX)
class SupervisorTest {
  private static final long SECOND = 1_000_000_000;
  private static final String SPIN = "while :; do :; done";

  private static Exit run(Supervisor supervisor, String line, long limitNanos) throws IOException {
    return supervisor.run(
        new ShellLine(line, Path.of("."), supervisor.file("case.in", "8\n")), limitNanos);
  }

  private static Exit run(String line, long limitNanos) throws IOException {
    try (Supervisor supervisor = Supervisor.start(256 << 20)) {
      return run(supervisor, line, limitNanos);
    }
  }

  @Test
  void aSleepIsNoTimeAndASmallProgramHasLittleMemory() throws IOException {
    Exit exit = run("sleep 0.3; cat", SECOND / 10);
    assertThat(exit).returns(Status.SOLVED, Exit::status).returns("8\n", Exit::output);
    assertThat(exit.cost().wallMs()).isGreaterThan(290);
    assertThat(exit.cost().counters().get(Cost.PEAK_BYTES).longValue())
        .isBetween(100_000L, 10_000_000L);
  }

  @Test
  void theTimeOfEveryProcessCountsTowardTheLimit() throws IOException {
    Exit exit = run("(" + SPIN + ") & (" + SPIN + " &) ; wait", SECOND / 5);
    assertThat(exit.status()).isEqualTo(Status.TIME_LIMIT);
    assertThat(exit.cost().cpuMs()).isGreaterThan(200);
  }

  @ParameterizedTest
  @ValueSource(strings = {"%s", "%s | cat", "%s; sleep 400", "x=$(%s); echo $x"})
  void aSolverMayPrintAtItsTimeLimitWhateverIsAroundIt(String wrapper) throws IOException {
    String solver = "sh -c 'trap \"echo nodes 7; exit\" TERM; " + SPIN + "'";
    assertThat(run(wrapper.replace("%s", solver), SECOND / 20))
        .returns(Status.TIME_LIMIT, Exit::status)
        .returns("nodes 7\n", Exit::output);
  }

  @Test
  void oneThatIgnoresTheSignalIsKilled() throws IOException {
    assertThat(run("trap '' TERM; " + SPIN, SECOND / 20))
        .returns(Status.TIME_LIMIT, Exit::status)
        .returns(137, Exit::exitStatus);
  }

  @Test
  void aChildThatHoldsTheOutputOrLeavesTheGroupEndsWithTheRun() throws IOException {
    Exit exit = run("timeout 400 sleep 400 & echo $!", SECOND);
    assertThat(exit.status()).isEqualTo(Status.SOLVED);
    assertThat(ProcessHandle.of(Long.parseLong(exit.output().strip()))).isEmpty();
  }

  @Test
  void pagesThatForkedProcessesShareCountOnce() throws IOException {
    Exit exit =
        run(
            "x=$(head -c 40000000 /dev/zero | tr '\\0' x); for i in 1 2 3 4 5 6 7 8; do (sleep 0.4; :) & done; wait",
            20 * SECOND);
    assertThat(exit.status()).isEqualTo(Status.SOLVED);
    assertThat(exit.cost().counters().get(Cost.PEAK_BYTES).longValue()).isGreaterThan(40_000_000L);
  }

  @Test
  void theStackMayTakeAllOfTheMemory() throws IOException {
    assertThat(run("ulimit -s", SECOND).output()).isEqualTo("262144\n");
  }

  @Test
  void aCommandThatKillsItsGroupCostsOnlyItsOwnRun() throws IOException {
    try (Supervisor supervisor = Supervisor.start(256 << 20)) {
      assertThat(run(supervisor, "kill 0", SECOND).exitStatus()).isEqualTo(143);
      assertThat(run(supervisor, "echo why >&2; printf '\\357\\273\\27792'; exit 3", SECOND))
          .returns(3, Exit::exitStatus)
          .returns("why\n", Exit::errors)
          .returns("92", Exit::output);
    }
  }

  @Test
  void elsewhereTheLimitIsOnWallTime() throws IOException {
    try (Supervisor supervisor = new PortableSupervisor()) {
      assertThat(run(supervisor, "cat", 20 * SECOND))
          .returns(Status.SOLVED, Exit::status)
          .returns("8\n", Exit::output);
      assertThat(run(supervisor, "sleep 400", SECOND / 10).status()).isEqualTo(Status.TIME_LIMIT);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 13, 15})
  void aProgramHasTheDefaultActionOfEachSignal(int signal) throws IOException {
    assertThat(run("ulimit -c 0; kill -" + signal + " $$", SECOND).exitStatus())
        .isEqualTo(128 + signal);
  }
}
