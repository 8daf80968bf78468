package prunelab.reports.sweep;

import java.util.ArrayList;
import prunelab.reports.model.ConfigResults;
import org.junit.jupiter.params.provider.CsvSource;
import java.util.function.DoubleUnaryOperator;
import prunelab.reports.Fixtures;
import java.util.stream.IntStream;
import java.util.List;
import prunelab.reports.model.Measure;
import java.util.Optional;
import prunelab.reports.folder.Origin;
import prunelab.reports.model.Outcome;
import org.junit.jupiter.params.ParameterizedTest;
import java.util.Random;
import prunelab.reports.model.Repeat;
import java.util.SortedMap;
import prunelab.reports.folder.Status;
import prunelab.reports.model.SuiteResults;
import org.junit.jupiter.api.Test;
import java.util.TreeMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

class GrowthFitTest {
  private static final double GROWTH = 1.4;
  private static final int TRIALS = 400;

  @ParameterizedTest
  @CsvSource({"10, 1e18, 0", "10, 1e6, 0", "10, 1e5, 0", "3, 1e6, 0", "10, 1e18, 0.05", "10, 1e6, 0.03"})
  void theIntervalHoldsTheTrueGrowth(int count, double limit, double widening) {
    Random random = new Random(1);
    int held = 0;
    double sum = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
      GrowthFit fit = fit(count, limit, size -> 100 * Math.pow(GROWTH, size) * Math.exp((1.5 + widening * (size - 20)) * random.nextGaussian())).orElseThrow();
      held += fit.low() <= GROWTH && GROWTH <= fit.high() ? 1 : 0;
      sum += fit.factor();
    }
    assertThat((double) held / TRIALS).isBetween(0.9, 0.995);
    assertThat(sum / TRIALS).isCloseTo(GROWTH, within(0.015));
  }

  @Test
  void exactGrowthIsFoundExactly() {
    GrowthFit fit = fit(1, 1e18, size -> Math.pow(2, size)).orElseThrow();
    assertThat(fit.formatFactor() + ", " + fit.formatInterval()).isEqualTo("x2.00, 2.00 to 2.00");
  }

  @Test
  void twoSolvedSizesCarryNoFit() {
    assertThat(fit(10, 5000, size -> Math.pow(2, size))).isEmpty();
  }

  @Test
  void sizesArePooledUnlessEachHasOneInstance() {
    SortedMap<Integer, Long> counts = new TreeMap<>();
    IntStream.rangeClosed(1, 9).forEach(size -> counts.put(size, 3L));
    assertThat(SizePools.of(counts).pools()).extracting(SizePools.Pool::instances).containsExactly(12L, 15L);
    counts.replaceAll((size, count) -> 1L);
    assertThat(SizePools.of(counts).pools()).hasSize(9);
  }

  private static Optional<GrowthFit> fit(int count, double limit, DoubleUnaryOperator cost) {
    List<Outcome> outcomes = new ArrayList<>();
    for (int size = 8; size <= 32; size += 4) {
      for (int k = 0; k < count; k++) {
        double nodes = cost.applyAsDouble(size);
        Repeat run = Fixtures.repeat(1, nodes > limit ? Status.NODE_LIMIT : Status.SOLVED, (long) Math.min(nodes, limit), 1, 0, 0);
        outcomes.add(Outcome.of(new Origin(size + "#" + k, "f", size, "", 1L), List.of(run)));
      }
    }
    ConfigResults config = new ConfigResults("c", null, outcomes);
    return SizeSeries.of(new SuiteResults("s", List.of(config), List.of(Measure.NODES))).get(0).growth(config, Measure.NODES);
  }
}
