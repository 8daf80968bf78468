package prunelab.harness.worker;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import prunelab.search.End;

class AttemptsTest {
  /** How many attempts are made if each has the same figures. */
  private static int made(boolean timed, End end, double wallMs, double cpuMs, double jitMs) {
    Attempts attempts = new Attempts(timed);
    int made = 1;
    while (attempts.needAnother(end, wallMs, cpuMs, jitMs)) {
      made++;
    }
    return made;
  }

  @Test
  void anUndisturbedRunStands() {
    assertThat(made(true, End.SOLVED, 100, 99, 1)).isEqualTo(1);
    assertThat(made(true, End.TIME_LIMIT, 100, 90, 10)).isEqualTo(1);
    assertThat(made(true, End.MEMORY_LIMIT, 100, 10, 0)).isEqualTo(1);
    assertThat(made(false, End.SOLVED, 100, 1, 99)).isEqualTo(1);
  }

  @Test
  void aTimeOutThatTheJitCausedIsRetriedForFourSeconds() {
    assertThat(made(true, End.TIME_LIMIT, 250, 1, 249)).isEqualTo(16);
    assertThat(made(false, End.TIME_LIMIT, 250, 1, 249)).isEqualTo(16);
  }

  @Test
  void aBusyMachineCostsFourAttemptsAtMost() {
    assertThat(made(true, End.TIME_LIMIT, 20, 5, 0)).isEqualTo(4);
    assertThat(made(true, End.SOLVED, 20, 5, 0)).isEqualTo(4);
    assertThat(made(true, End.SOLVED, 20, 18, 2)).isEqualTo(4);
  }

  @Test
  void aLongRunIsNotRetriedUntilTheWatchdogKillsIt() {
    assertThat(made(true, End.SOLVED, 15_000, 14_000, 1000)).isEqualTo(Attempts.MOST_IF_LONG);
  }
}
