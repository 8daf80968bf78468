package prunelab.harness.backend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import prunelab.harness.worker.JavaProblem;

class JavaCodeTest {
  @Test
  void aProblemsCodeIsWhatItUsesAndNoOtherProblems() throws IOException {
    assertThat(JavaCode.of(JavaProblem.named("sticks", Map.of()), List.of()))
        .containsOnlyKeys(
            Stream.of(
                    "problems.sticks",
                    "problems.packing",
                    "problems.grid",
                    "generators",
                    "search",
                    "input")
                .map(name -> "the package prunelab." + name)
                .toList());
  }
}
