package prunelab.harness.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prunelab.harness.runner.Exit;
import prunelab.reports.folder.Answers;
import prunelab.reports.folder.Cost;
import prunelab.reports.folder.Status;

class ReadingTest {
  @ParameterizedTest
  @CsvSource({
    "1234, 1234.0000000, true",
    "1.5e3 x, 1500 x, true",
    "0.3333333333, 0.33333333333, true",
    "0.333, 0.334, false",
    "10000000000000001, 10000000000000002, false",
    "1 2, 1, false",
    "YES, yes, false"
  })
  void numbersCompareAsNumbersAndWholeOnesExactly(String one, String other, boolean same) {
    assertThat(Answers.same(one, other, null)).isEqualTo(same);
  }

  @Test
  void theLastMatchCountsAndAMissingOneHasItsDefault() {
    List<Reading.Count> counters =
        List.of(
            new Reading.Count("nodes", new Finder("nodes (\\S+)"), null, false),
            new Reading.Count("restarts", new Finder("restarts (\\S+)"), 0L, false));
    Reading reading = new Reading(null, true, null, counters, List.of(0), "", null);
    assertThat(reading.costOf(printed("nodes 5\nnodes 1,234,567\n")).counters())
        .isEqualTo(Map.of("nodes", 1_234_567L, "restarts", 0L));
    assertThat(reading.costOf(printed("nodes 2.5e3 restarts 0.0325")).counters())
        .isEqualTo(Map.of("nodes", 2500L, "restarts", 0.0325));
    assertThatThrownBy(() -> reading.costOf(printed("nodes many"))).hasMessageContaining("'many'");
    assertThatThrownBy(() -> reading.costOf(printed(""))).hasMessageContaining("matches nothing");
  }

  private static Exit printed(String output) {
    return new Exit(Status.SOLVED, 0, output, "", Cost.ofWall(1));
  }
}
