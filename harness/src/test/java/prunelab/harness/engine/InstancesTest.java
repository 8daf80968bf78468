package prunelab.harness.engine;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import prunelab.harness.backend.JavaSource;
import prunelab.harness.worker.JavaProblem;
import prunelab.input.BadInputException;
import prunelab.reports.folder.Suite;

class InstancesTest {
  @Test
  void countsTheInstancesBeforeItTriesAnySize() {
    JavaProblem queens = JavaProblem.named("queens", Map.of(), List.of());
    Suite.Batch batch = new Suite.Batch("exact", Map.of(), List.of(8, 99), 60_000_000, 1);
    assertThatThrownBy(
            () ->
                Instances.of(
                    new JavaSource<>(queens.generator(), queens), List.of(batch), List.of()))
        .isInstanceOf(BadInputException.class)
        .hasMessage("expected at most 100000000 instances in a sweep");
  }

  @Test
  void aSizeThatFailsInTheMiddleOfALongListShowsBeforeAnyRun() {
    JavaProblem sticks = JavaProblem.named("sticks", Map.of(), List.of());
    List<Integer> sizes =
        IntStream.rangeClosed(2, 202).filter(size -> size % 2 == 0 || size == 201).boxed().toList();
    Map<String, BigDecimal> params =
        Map.of("longest", BigDecimal.ONE, "per-stick", BigDecimal.valueOf(2));
    Suite.Batch batch = new Suite.Batch("planted", params, sizes, 1, 1);
    assertThatThrownBy(
            () ->
                Instances.of(
                    new JavaSource<>(sticks.generator(), sticks), List.of(batch), List.of()))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("201 pieces of length 1");
  }
}
