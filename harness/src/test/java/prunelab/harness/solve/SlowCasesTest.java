package prunelab.harness.solve;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class SlowCasesTest {
  @Test
  void onlyASlowCaseIsNamedAndEverMoreRarely() {
    SlowCases slowCases = new SlowCases();
    StringBuilder notices = new StringBuilder();
    for (long second = 0; second < 20; second++) {
      List<Long> running = List.of(7L, 8 + second / 2);
      notices.append(slowCases.notices(running, Duration.ofSeconds(100 + second).toNanos()));
    }
    assertThat(notices.toString().lines())
        .containsExactly(
            "case 7: still running after 3 s",
            "case 7: still running after 6 s",
            "case 7: still running after 12 s");
  }
}
