package prunelab.reports.compare;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prunelab.reports.Fixtures;
import prunelab.reports.Mocks;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Progress;
import prunelab.reports.model.Results;
import prunelab.reports.stats.Ratio;

/** Compares made-up runs of 20 instances. It writes target/compare-errors.md. */
class ErrorRatesTest {
  private static final int TRIALS = Integer.getInteger("coverage.trials", 150);
  private static final List<String> TABLE =
      new ArrayList<>(List.of("| Runs | Alarms |", "|---|---|"));

  /** Log times of instances are normal with deviation 1, so a limit of 1.6 stops about a third. */
  private record Solver(boolean process, int configs, int repeats, double noise, double limit) {
    List<Change> compare(double slowdown, Random random) {
      double[] sizes = DoubleStream.generate(random::nextGaussian).limit(20).toArray();
      return Comparison.changes(
          run(sizes, 1, random), run(sizes, slowdown, random), true, new ArrayList<>());
    }

    private Results run(double[] sizes, double slowdown, Random random) {
      List<ConfigResults> results =
          IntStream.range(0, configs)
              .mapToObj(
                  config ->
                      Mocks.config(
                          "c" + config,
                          process,
                          sizes.length,
                          repeats,
                          (instance, repeat) -> {
                            double work = Math.exp(sizes[instance] + noise * random.nextGaussian());
                            return Mocks.run(
                                repeat,
                                1e6 * work,
                                slowdown * work * Math.exp(0.02 * random.nextGaussian()),
                                limit);
                          }))
              .toList();
      return new Results(
          List.of(Fixtures.results("s", results, List.of(Measure.NODES, Measure.TIME))),
          new Progress(0, 0));
    }

    double alarms(double slowdown) {
      Random random = new Random(1);
      double rate =
          IntStream.range(0, TRIALS)
              .map(
                  trial ->
                      compare(slowdown, random).stream()
                              .allMatch(change -> change.regressions().isEmpty())
                          ? 0
                          : 1)
              .average()
              .orElseThrow();
      TABLE.add("| " + this + ", " + slowdown + "x | " + Math.round(100 * rate) + "% |");
      return rate;
    }
  }

  @AfterAll
  static void writeTable() throws IOException {
    Files.write(Path.of("target", "compare-errors.md"), TABLE);
  }

  @ParameterizedTest
  @CsvSource({
    "true, 1, 1, 1e9",
    "true, 1, 3, 1e9",
    "true, 1, 1, 1.6",
    "true, 1, 3, 1.6",
    "true, 8, 1, 1.6",
    "false, 1, 3, 1.6"
  })
  void aRandomisedSolverSeldomRaisesAFalseAlarm(
      boolean process, int configs, int repeats, double limit) {
    assertThat(new Solver(process, configs, repeats, 0.5, limit).alarms(1))
        .isLessThanOrEqualTo(0.1);
  }

  @ParameterizedTest
  @CsvSource({"true, 1", "true, 3", "false, 3"})
  void aSlowdownOf30PercentIsCaught(boolean process, int repeats) {
    assertThat(new Solver(process, 1, repeats, 0.15, 1e9).alarms(1.3)).isGreaterThanOrEqualTo(0.9);
  }

  @Test
  void aSlowdownThatTheNoiseHidesIsNamed() {
    Change change = new Solver(true, 1, 1, 1, 1e9).compare(1.1, new Random(1)).get(0);
    assertThat(change.regressions()).isEmpty();
    assertThat(change.doubts())
        .anyMatch(doubt -> doubt.matches("s c0: takes [\\d.]+ times as long"));
  }

  private static Change afterLosses(Mocks.Runs before, Mocks.Runs after) {
    return Change.of(
        "c",
        Mocks.config("c", true, 12, 3, before),
        Mocks.config("c", true, 12, 3, after),
        List.of(Ratio.of(Measure.TIME)),
        0.025);
  }

  @Test
  void gainsOnOtherInstancesExcuseNoLoss() {
    assertThat(
            afterLosses(
                    (i, repeat) -> Mocks.run(repeat, 1, 13, 300),
                    (i, repeat) -> Mocks.run(repeat, 1, i < 3 ? 1e9 : i < 7 ? 1 : 13, 300))
                .regressions())
        .contains("c: no longer solves 3 of 12 instances");
  }

  @Test
  void rareRandomTimeOutsAreSeldomALoss() {
    Random random = new Random(1);
    Mocks.Runs runs =
        (i, repeat) ->
            Mocks.run(repeat, 1, random.nextDouble() < 0.03 ? 1e9 : 10 + random.nextDouble(), 300);
    assertThat(
            IntStream.range(0, TRIALS)
                .filter(trial -> !afterLosses(runs, runs).regressions().isEmpty())
                .count())
        .isLessThan(TRIALS / 10);
  }
}
