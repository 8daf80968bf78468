package prunelab.harness.sweep;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import prunelab.harness.worker.Subject;
import prunelab.input.BadInputException;
import prunelab.reports.folder.Suite;

class InstancesTest {
  @Test
  void countsTheInstancesBeforeItTriesAnySize() {
    Subject queens = Subject.named("queens", Map.of(), List.of());
    Suite.Batch batch = new Suite.Batch("exact", Map.of(), List.of(8, 99), 60_000_000, 1);
    assertThatThrownBy(() -> new Instances(queens, List.of(batch), List.of()))
        .isInstanceOf(BadInputException.class)
        .hasMessage("expected at most 100000000 instances in a sweep");
  }

  @Test
  void triesTheLargestSizeOfAWideRangeBeforeAnyRun() {
    Subject knight = Subject.named("knight-tours", Map.of(), List.of());
    List<Integer> sizes = IntStream.rangeClosed(1, 41).boxed().toList();
    Suite.Batch batch = new Suite.Batch("strip", Map.of("width", 2L), sizes, 1, 1);
    assertThatThrownBy(() -> new Instances(knight, List.of(batch), List.of()))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("at most 81 squares");
  }
}
