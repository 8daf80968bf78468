package prunelab.harness.worker;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class AttemptsTest {
  /** How many attempts are made if each has the same figures. */
  private static int made(
      boolean timed, boolean timedOut, double wallMs, double cpuMs, double jitMs) {
    Attempts attempts = new Attempts(timed);
    int made = 1;
    while (attempts.needAnother(timedOut, wallMs, cpuMs, jitMs)) {
      made++;
    }
    return made;
  }

  @Test
  void anUndisturbedRunStands() {
    assertThat(made(true, false, 100, 99, 1)).isEqualTo(1);
    assertThat(made(true, true, 100, 90, 10)).isEqualTo(1);
    assertThat(made(false, false, 100, 1, 99)).isEqualTo(1);
  }

  @Test
  void aBusyMachineIsNoReasonToRunAgain() {
    assertThat(made(true, true, 100, 20, 0)).isEqualTo(1);
    assertThat(made(true, false, 100, 20, 0)).isEqualTo(1);
  }

  @Test
  void theJitCostsFourAttemptsAtMost() {
    assertThat(made(true, false, 20, 18, 2)).isEqualTo(4);
    assertThat(made(false, true, 250, 20, 230)).isEqualTo(4);
  }

  @Test
  void aLongRunIsNotRetriedUntilTheWatchdogKillsIt() {
    assertThat(made(true, false, 15_000, 14_000, 1000)).isEqualTo(Attempts.MOST_IF_LONG);
  }
}
