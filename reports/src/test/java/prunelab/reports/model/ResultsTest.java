package prunelab.reports.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static prunelab.reports.Fixtures.folder;
import static prunelab.reports.Fixtures.row;
import static prunelab.reports.folder.Status.MEMORY_LIMIT;
import static prunelab.reports.folder.Status.SOLVED;
import static prunelab.reports.folder.Status.TIME_LIMIT;
import static prunelab.reports.folder.Status.WRONG;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prunelab.reports.Fixtures;
import prunelab.reports.folder.Row;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.stats.Ratio;
import prunelab.reports.stats.Speedup;

class ResultsTest {
  @TempDir Path directory;

  @Test
  void anInstanceCountsOnceWithItsWorstEnding() throws IOException {
    List<Row> rows =
        List.of(
            row("a", 1, 1, SOLVED, 10L, 1),
            row("a", 1, 2, SOLVED, 10L, 9),
            row("a", 1, 3, SOLVED, 10L, 2),
            row("a", 2, 1, SOLVED, 90L, 98),
            row("a", 2, 2, TIME_LIMIT, 80L, 100),
            row("a", 3, 1, MEMORY_LIMIT, null, 50),
            row("a", 4, 1, SOLVED, 5L, 1),
            row("a", 4, 2, WRONG, 5L, 1));
    ConfigResults config = Results.read(folder(directory, rows)).suites().get(0).configs().get(0);

    assertThat(config.outcomes())
        .extracting(Outcome::ending)
        .containsExactly(Ending.SOLVED, Ending.STOPPED, Ending.STOPPED, Ending.FAILED);
    assertThat(config.sample(Measure.TIME).exact()).containsExactly(2);
    assertThat(config.sample(Measure.TIME).bounds()).containsExactly(50, 100);
    assertThat(config.sample(Measure.NODES).bounds()).containsExactly(0, 80);
  }

  @Test
  void aMedianIsABoundOnlyIfStoppedRunsCouldRaiseIt() {
    assertThat(new CostSample(new double[] {1, 2}, new double[] {9}).median())
        .contains(new Statistic(2, false));
    assertThat(new CostSample(new double[] {1, 5}, new double[] {3}).median())
        .contains(new Statistic(3, true));
    assertThat(new CostSample(new double[] {1}, new double[] {9}).median())
        .contains(new Statistic(5, true));
  }

  @Test
  void withoutAPlanConfigsGoFromPlainToBest() throws IOException {
    List<Row> rows =
        Stream.of("best", "L10", "blog", "L2", "plain")
            .map(name -> row(name, 1, 1, SOLVED, 1L, 1))
            .toList();
    assertThat(Results.read(folder(directory, rows)).configNames())
        .containsExactly("plain", "L2", "L10", "blog", "best");
  }

  @ParameterizedTest
  @CsvSource({
    "nodes, 0, 0",
    "nodes, 999, 999",
    "nodes, 999999, 1M",
    "nodes, 12345, 12.3k",
    "time, 0.00005, 50 ns",
    "time, 0.01, 10 µs",
    "time, 999.9, 1 s",
    "time, 3600000, 60 minutes",
    "nodes, 4.38e66, 4.4 x 10^66",
    "memory, 512, 512 B",
    "memory, 3456789, 3.46 MB",
    "conflicts, 2000, 2k"
  })
  void numbersAreShort(String measure, double value, String text) {
    assertThat(new Measure(measure).format(value)).isEqualTo(text);
  }

  @Test
  void anyBoundMakesTheGeometricMeanABound() {
    Statistic exact =
        new CostSample(new double[] {0, 4, 16}, new double[0])
            .geometricMean(Ratio.of(Measure.NODES)::positive)
            .orElseThrow();
    assertThat(exact.value()).as("no node counts as one").isCloseTo(4, within(1e-9));
    assertThat(exact.lowerBound()).isFalse();
    Statistic bound =
        new CostSample(new double[] {2}, new double[] {18})
            .geometricMean(Ratio.of(Measure.NODES)::positive)
            .orElseThrow();
    assertThat(bound.value()).isCloseTo(6, within(1e-9));
    assertThat(bound.lowerBound()).isTrue();
  }

  @Test
  void aProgramsOwnCounterIsAMeasure() throws IOException {
    new RunFolder(directory).writeInfo(Fixtures.info(false));
    List<Row> rows =
        List.of(
            Fixtures.planned(
                "a",
                1,
                1,
                SOLVED,
                "",
                Fixtures.cost(1, Map.of("conflicts", 600L, "peak_bytes", 9L))),
            Fixtures.planned(
                "a",
                1,
                2,
                SOLVED,
                "",
                Fixtures.cost(1, Map.of("conflicts", 600L, "peak_bytes", 11L))),
            Fixtures.planned(
                "b", 1, 1, SOLVED, "", Fixtures.cost(1, Map.of("conflicts", 200L, "nodes", 4L))));
    List<ConfigResults> configs = Results.read(folder(directory, rows)).suites().get(0).configs();
    assertThat(
            Speedup.step(configs.get(0), configs.get(1), Ratio.of(Measure.ofCounter("conflicts")))
                .map(Speedup::format))
        .contains("2.33x");
    assertThat(configs.get(0).sample(Measure.MEMORY).exact()).containsExactly(10);
    assertThat(configs.get(1).sample(Measure.MEMORY).isEmpty()).isTrue();
  }
}
