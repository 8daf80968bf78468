package prunelab.reports.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prunelab.reports.folder.Origin;
import prunelab.reports.folder.Status;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Outcome;
import prunelab.reports.model.Run;
import prunelab.reports.model.SuiteResults;

class SpeedupTest {
  private static final double LIMIT = 100;

  /**
   * A row of times for each instance. A time at the limit is a stopped run, and ends the repeats.
   */
  private static ConfigResults config(String name, double[]... times) {
    List<Outcome> outcomes = new ArrayList<>();
    for (double[] repeats : times) {
      List<Run> runs = new ArrayList<>();
      for (double ms : repeats) {
        runs.add(
            new Run(
                runs.size() + 1,
                ms >= LIMIT ? Status.TIME_LIMIT : Status.SOLVED,
                Math.round(1000 * Math.min(ms, LIMIT)),
                Math.min(ms, LIMIT),
                1,
                LIMIT));
        if (ms >= LIMIT) {
          break;
        }
      }
      outcomes.add(Outcome.of(new Origin("i#" + outcomes.size(), "f", 1, "", 1L), runs));
    }
    return new ConfigResults(name, null, outcomes);
  }

  private static ConfigResults steady(String name, double... times) {
    return config(
        name, Arrays.stream(times).mapToObj(ms -> new double[] {ms, ms}).toArray(double[][]::new));
  }

  private static Speedup speedup(ConfigResults from, ConfigResults to, Metric metric) {
    return Speedup.of(from, to, metric).orElseThrow();
  }

  /** Ratios 1, 2, 4: the log to base 2 has mean 1 and deviation 1, and t(2) is 4.3027. */
  @Test
  void theIntervalOverInstancesIsStudents() {
    Speedup speedup = speedup(steady("a", 1, 4, 40), steady("b", 1, 2, 10), Metric.TIME);
    assertThat(speedup.factor()).isCloseTo(2, within(1e-9));
    assertThat(speedup.interval().high())
        .isCloseTo(2 * Math.pow(2, 4.302653 / Math.sqrt(3)), within(1e-4));
    assertThat(speedup.format()).isEqualTo("2.00x");
  }

  /**
   * The baseline's repeats have log times of 0 and 2 to base 2, so an error of 1, and t(1) is
   * 12.706.
   */
  @Test
  void theIntervalOverWorkersIsStudentsToo() {
    Speedup speedup = speedup(config("a", new double[] {1, 4}), steady("b", 1), Metric.TIME);
    assertThat(Math.log(speedup.interval().high()) / Math.log(2))
        .isCloseTo(1 + 12.7062, within(1e-3));
    assertThat(Math.log(speedup.interval().low()) / Math.log(2))
        .isCloseTo(1 - 12.7062, within(1e-3));
  }

  @Test
  void stoppedRunsMakeBoundsAndSilentPairsAreCounted() {
    ConfigResults slow = steady("slow", 10, LIMIT, LIMIT);
    ConfigResults fast = steady("fast", 1, 2.5, LIMIT);
    Speedup speedup = speedup(slow, fast, Metric.TIME);
    assertThat(speedup.format()).isEqualTo("at least 20.0x");
    assertThat(List.of(speedup.pairs(), speedup.silent())).containsExactly(3, 1);
    assertThat(speedup(fast, slow, Metric.NODES).bound()).isEqualTo(Speedup.Bound.AT_MOST);
    assertThat(speedup(slow, steady("other", LIMIT, 1, 1), Metric.TIME).bound())
        .isEqualTo(Speedup.Bound.UNKNOWN);
    assertThat(Speedup.of(steady("a", LIMIT), steady("b", LIMIT), Metric.TIME)).isEmpty();
  }

  @Test
  void judgesMeasuresClipAndCount() {
    ConfigResults slow = steady("slow", 10, LIMIT, LIMIT);
    ConfigResults fast = steady("fast", 1, 4, LIMIT);
    assertThat(speedup(slow, fast, Metric.TOTAL_TIME).factor()).isCloseTo(2, within(1e-9));
    assertThat(speedup(slow, fast, Metric.POINTS).factor()).isCloseTo(2, within(1e-9));
    assertThat(speedup(fast, fast, Metric.READING).factor()).isCloseTo(108.0 / 105, within(1e-9));
    Summary summary =
        Summary.of(new SuiteResults("s", List.of(slow, fast), List.of(Measure.TIME)), "fast");
    assertThat(summary.baseline()).isEqualTo(fast);
    assertThat(summary.lines().get(0).par2Ms().orElseThrow())
        .isCloseTo((10 + 200 + 200) / 3.0, within(1e-9));
  }

  @Test
  void oneDominantInstanceDoesNotHideAGainOnAll() {
    double[] fast =
        DoubleStream.concat(DoubleStream.of(50), DoubleStream.generate(() -> 0.001).limit(59))
            .toArray();
    Speedup speedup =
        speedup(
            steady("a", DoubleStream.generate(() -> LIMIT).limit(60).toArray()),
            steady("b", fast),
            Metric.TOTAL_TIME);
    assertThat(speedup.interval().low()).isBetween(20.0, speedup.factor());
  }

  @Test
  void oneRepeatGivesNoIntervalInTime() {
    ConfigResults a = config("a", new double[] {1}, new double[] {2});
    ConfigResults b = config("b", new double[] {1}, new double[] {1});
    assertThat(speedup(a, b, Metric.TIME).interval()).isNull();
    assertThat(speedup(a, b, Metric.NODES).interval()).isNotNull();
  }

  /**
   * The truth is a factor of 2. Without the workers' variance, the first two rows cover it far too
   * seldom.
   */
  @ParameterizedTest
  @CsvSource({
    "TIME, 200, 0.05, 0.01",
    "TOTAL_TIME, 30, 0.05, 0.01",
    "TIME, 12, 0.01, 0.5",
    "TIME, 30, 0.05, 0.2",
    "TIME, 1, 0.05, 0"
  })
  void intervalsCoverTheTruthAbout95TimesIn100(
      Metric metric, int instances, double workerBias, double instanceSpread) {
    Random random = new Random(1);
    int covered = 0;
    for (int trial = 0; trial < 1000; trial++) {
      double[] hardness = random.doubles(instances, 0.01, 1).toArray();
      Speedup speedup =
          speedup(
              noisy("a", 2, hardness, workerBias, instanceSpread, random),
              noisy("b", 1, hardness, workerBias, instanceSpread, random),
              metric);
      covered += speedup.interval().holds(2) ? 1 : 0;
    }
    assertThat(covered).isBetween(925, 985);
  }

  @Test
  void aLowerBoundStaysBelowTheTruth() {
    double[] times = new Random(1).doubles(50, 1, 30).toArray();
    Speedup speedup =
        speedup(
            steady("a", Arrays.stream(times).map(ms -> 10 * ms).toArray()),
            steady("b", times),
            Metric.TIME);
    assertThat(speedup.bound()).isEqualTo(Speedup.Bound.AT_LEAST);
    assertThat(speedup.factor()).isBetween(3.0, 10.0);
  }

  private static ConfigResults noisy(
      String name,
      double scale,
      double[] hardness,
      double workerBias,
      double instanceSpread,
      Random random) {
    double[] biases =
        DoubleStream.generate(() -> workerBias * random.nextGaussian()).limit(3).toArray();
    return config(
        name,
        Arrays.stream(hardness)
            .mapToObj(
                base -> {
                  double own = instanceSpread * random.nextGaussian();
                  return Arrays.stream(biases)
                      .map(
                          bias ->
                              scale * base * Math.exp(own + bias + 0.01 * random.nextGaussian()))
                      .toArray();
                })
            .toArray(double[][]::new));
  }
}
