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
  void aSizeThatFailsInTheMiddleOfALongListShowsBeforeAnyRun() {
    Subject sticks = Subject.named("sticks", Map.of(), List.of());
    List<Integer> sizes =
        IntStream.rangeClosed(2, 202).filter(size -> size % 2 == 0 || size == 201).boxed().toList();
    Map<String, Long> params = Map.of("longest", 1L, "per-stick", 2L);
    Suite.Batch batch = new Suite.Batch("planted", params, sizes, 1, 1);
    assertThatThrownBy(() -> new Instances(sticks, List.of(batch), List.of()))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("201 pieces of length 1");
  }
}
