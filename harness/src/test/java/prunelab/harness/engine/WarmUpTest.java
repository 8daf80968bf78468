package prunelab.harness.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WarmUpTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 5, 6, 7, 100, Experiment.MAX_RUNS})
  void warmsUpOnDistinctInstancesFromBothEndsOfTheSuite(int count) {
    for (int repeat = 1; repeat <= 5; repeat++) {
      assertThat(WarmUp.indices(count, repeat))
          .hasSize(Math.min(count, 18))
          .doesNotHaveDuplicates()
          .allMatch(index -> 0 <= index && index < count)
          .anyMatch(index -> index <= count / 6)
          .anyMatch(index -> index >= count - 1 - count / 6);
    }
  }

  @Test
  void repeatsDoNotShareTheirWarmUp() {
    List<Integer> repeats = List.of(1, 2, 3);
    assertThat(repeats.stream().map(repeat -> WarmUp.indices(100, repeat))).doesNotHaveDuplicates();
  }
}
