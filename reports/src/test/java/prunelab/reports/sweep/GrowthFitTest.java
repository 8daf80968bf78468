package prunelab.reports.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prunelab.reports.Fixtures;
import prunelab.reports.folder.Origin;
import prunelab.reports.folder.Row;
import prunelab.reports.folder.Status;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Outcome;
import prunelab.reports.model.Repeat;
import prunelab.reports.model.Results;
import prunelab.reports.stats.Ratio;

class GrowthFitTest {
  private static final double GROWTH = 1.4;
  private static final int TRIALS = 400;

  @ParameterizedTest
  @CsvSource({
    "10, 1e18, 0, 0.015",
    "10, 1e6, 0, 0.015",
    "10, 1e5, 0, 0.015",
    "3, 1e6, 0, 0.015",
    "10, 1e18, 0.05, 0.015",
    // A spread that widens where runs are stopped biases the fit a little.
    "10, 1e6, 0.03, 0.03"
  })
  void theIntervalHoldsTheTrueGrowth(int count, double limit, double widening, double bias) {
    Random random = new Random(1);
    int held = 0;
    double sum = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
      GrowthFit fit =
          fit(
                  count,
                  limit,
                  size ->
                      100
                          * Math.pow(GROWTH, size)
                          * Math.exp((1.5 + widening * (size - 20)) * random.nextGaussian()))
              .orElseThrow();
      held += fit.low() <= GROWTH && GROWTH <= fit.high() ? 1 : 0;
      sum += fit.factor();
    }
    assertThat((double) held / TRIALS).isBetween(0.9, 0.995);
    assertThat(sum / TRIALS).isCloseTo(GROWTH, within(bias));
  }

  @Test
  void exactGrowthIsFoundExactly() {
    GrowthFit fit = fit(1, 1e18, size -> Math.pow(2, size)).orElseThrow();
    assertThat(fit.formatFactor() + ", " + fit.formatInterval())
        .isEqualTo("2.00 times for each unit of size, 2.00 to 2.00");
  }

  @Test
  void twoSolvedSizesCarryNoFit() {
    assertThat(fit(10, 5000, size -> Math.pow(2, size))).isEmpty();
  }

  @Test
  void everySizeGetsItsGeometricMean(@TempDir Path directory) throws IOException {
    List<Row> rows =
        IntStream.range(0, 10)
            .mapToObj(
                i ->
                    Fixtures.row(
                        "toy",
                        "a",
                        new Origin("i#" + i, "f", 2 + i / 2 * 2, "", 1L),
                        1,
                        i == 9 ? Status.NODE_LIMIT : Status.SOLVED,
                        i % 2 == 0 ? 10L : 1000L,
                        1))
            .toList();
    List<Trend.Step> steps =
        Trend.of(
                new Curve(Results.read(Fixtures.folder(directory, rows)).suites().get(0).configs()),
                Ratio.of(Measure.NODES),
                Origin::size)
            .steps();
    assertThat(steps).extracting(Trend.Step::place).containsExactly(2.0, 4.0, 6.0, 8.0, 10.0);
    assertThat(steps)
        .extracting(step -> step.mean().format(Measure.NODES))
        .containsExactly("100", "100", "100", "100", "≥ 100");
  }

  private static Optional<GrowthFit> fit(int count, double limit, DoubleUnaryOperator cost) {
    List<Outcome> outcomes = new ArrayList<>();
    for (int size = 8; size <= 32; size += 4) {
      for (int k = 0; k < count; k++) {
        double nodes = cost.applyAsDouble(size);
        Repeat run =
            Fixtures.repeat(
                1,
                nodes > limit ? Status.NODE_LIMIT : Status.SOLVED,
                (long) Math.min(nodes, limit),
                1,
                0,
                0);
        outcomes.add(Outcome.of(new Origin(size + "#" + k, "f", size, "", 1L), List.of(run)));
      }
    }
    ConfigResults config = new ConfigResults("c", null, outcomes);
    return SizeSeries.of(Fixtures.results("s", List.of(config), List.of(Measure.NODES)))
        .get(0)
        .growth(config, Measure.NODES);
  }
}
