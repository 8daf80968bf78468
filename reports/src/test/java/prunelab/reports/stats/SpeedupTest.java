package prunelab.reports.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import prunelab.reports.Fixtures;
import prunelab.reports.folder.Origin;
import prunelab.reports.folder.Status;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Outcome;
import prunelab.reports.model.Repeat;
import prunelab.reports.sweep.Summaries;
import prunelab.reports.sweep.Summary;

class SpeedupTest {
  private static final double LIMIT = 100;

  /**
   * A row of times for each instance. A time at the limit is a stopped run, and ends the repeats.
   */
  private static ConfigResults config(String name, double[]... times) {
    List<Outcome> outcomes = new ArrayList<>();
    for (double[] repeats : times) {
      List<Repeat> runs = new ArrayList<>();
      for (double ms : repeats) {
        runs.add(
            Fixtures.repeat(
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

  private static Speedup speedup(ConfigResults from, ConfigResults to, Ratio ratio) {
    return Speedup.step(from, to, ratio).orElseThrow();
  }

  private static Speedup speedup(ConfigResults from, ConfigResults to, JudgeView view) {
    return view.speedup(from, to, origin -> 0).orElseThrow();
  }

  private static Speedup ofLogs(double... logs) {
    return Speedup.of(
        Arrays.stream(logs)
            .mapToObj(log -> new Gain(log, false, false, true, new double[0]))
            .toList(),
        false,
        Spread.NONE);
  }

  /** Ratios 1, 2, 4: the log to base 2 has mean 1 and deviation 1, and t(2) is 4.3027. */
  @Test
  void theIntervalOverInstancesIsStudents() {
    Speedup speedup = speedup(steady("a", 2, 8, 80), steady("b", 1, 2, 10), Ratio.of(Measure.TIME));
    assertThat(speedup.factor()).isCloseTo(4, within(1e-9));
    assertThat(speedup.interval().high())
        .isCloseTo(4 * Math.pow(2, 4.302653 / Math.sqrt(3)), within(1e-4));
    assertThat(speedup.format()).isEqualTo("4.00x");
  }

  /**
   * The baseline's repeats have log times of 0 and 2 to base 2, so an error of 1, and t(1) is
   * 12.706.
   */
  @Test
  void theIntervalOverWorkersIsStudentsToo() {
    Speedup speedup =
        speedup(config("a", new double[] {1, 4}), steady("b", 1), Ratio.of(Measure.TIME));
    assertThat(Math.log(speedup.interval().high()) / Math.log(2))
        .isCloseTo(1 + 12.7062, within(1e-3));
    assertThat(Math.log(speedup.interval().low()) / Math.log(2))
        .isCloseTo(1 - 12.7062, within(1e-3));
  }

  @Test
  void stoppedRunsMakeBoundsAndAStepLeavesOutWhatNeitherFinished() {
    ConfigResults slow = steady("slow", 10, LIMIT, LIMIT);
    ConfigResults fast = steady("fast", 1, 2.5, LIMIT);
    Speedup speedup = speedup(slow, fast, Ratio.of(Measure.TIME));
    assertThat(speedup.format()).isEqualTo("at least 20.0x");
    assertThat(List.of(speedup.pairs(), speedup.bothStopped())).containsExactly(2, 0);
    assertThat(speedup(fast, slow, Ratio.of(Measure.NODES)).bound())
        .isEqualTo(Speedup.Bound.AT_MOST);
    assertThat(speedup(slow, steady("other", LIMIT, 1, 1), Ratio.of(Measure.TIME)).bound())
        .isEqualTo(Speedup.Bound.WITHIN_LIMIT);
    assertThat(speedup(steady("a", LIMIT), steady("b", LIMIT), Ratio.of(Measure.TIME)).format())
        .isEqualTo("unknown");
  }

  @Test
  void aFigureForRoundsKeepsItsWiderIntervalWhenItIsMarked() {
    Speedup figure = ofLogs(1, 2, 3).forRounds();
    assertThat(figure.partial().interval()).isEqualTo(figure.interval());
    assertThat(figure.withApart(true).interval()).isEqualTo(figure.interval());
  }

  @Test
  void judgesMeasuresClipAndCount() {
    ConfigResults slow = steady("slow", 10, LIMIT, LIMIT);
    ConfigResults fast = steady("fast", 1, 4, LIMIT);
    assertThat(speedup(slow, fast, JudgeView.TOTAL_TIME).factor()).isCloseTo(2, within(1e-9));
    assertThat(speedup(slow, fast, JudgeView.POINTS).factor()).isCloseTo(2, within(1e-9));
    assertThat(speedup(fast, fast, JudgeView.READING).factor())
        .isCloseTo(108.0 / 105, within(1e-9));
    Summary summary =
        Summaries.of(Fixtures.results("s", List.of(slow, fast), List.of(Measure.TIME)), "fast");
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
            JudgeView.TOTAL_TIME);
    assertThat(speedup.interval().low()).isBetween(3.0, speedup.factor());
  }

  @Test
  void oneRepeatGivesNoIntervalInTime() {
    ConfigResults a = config("a", new double[] {1}, new double[] {2});
    ConfigResults b = config("b", new double[] {2}, new double[] {1});
    assertThat(speedup(a, b, Ratio.of(Measure.TIME)).interval()).isNull();
    assertThat(speedup(a, b, Ratio.of(Measure.TIME)).whyNoInterval()).contains("one repeat");
    assertThat(speedup(a, b, Ratio.of(Measure.NODES)).interval()).isNotNull();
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
      String name, int instances, double workerBias, double instanceSpread) {

    Random random = new Random(1);
    int covered = 0;
    for (int trial = 0; trial < 1000; trial++) {
      double[] hardness = random.doubles(instances, 0.01, 1).toArray();
      ConfigResults a = noisy("a", 2, hardness, workerBias, instanceSpread, random);
      ConfigResults b = noisy("b", 1, hardness, workerBias, instanceSpread, random);
      Speedup speedup =
          JudgeView.named(name)
              .map(view -> speedup(a, b, view))
              .orElseGet(() -> speedup(a, b, Ratio.of(Measure.TIME)));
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
            Ratio.of(Measure.TIME));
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

  @Test
  void aTotalOfFewInstancesHasAnIntervalOnlyIfMostWereStopped() {
    assertThat(
            speedup(steady("a", 2, 2, 2, 42), steady("b", 1, 1, 1, 1), JudgeView.TOTAL_TIME)
                .whyNoInterval())
        .isEqualTo("a total needs 30 instances for an interval, and has 4");
    ConfigResults stuck = steady("a", 1, LIMIT, LIMIT, LIMIT);
    Interval interval = speedup(stuck, stuck, JudgeView.TOTAL_TIME).interval();
    // One more instance is a quarter of the total, and t(4) is 2.7764.
    assertThat(Math.log(interval.high())).isCloseTo(2.776445 / 4, within(1e-6));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1 | 1 | one instance gives no interval",
        "12 | 0 | equal on all 12 instances, so no interval",
        "12 | 1 | only 1 of 12 instances differs, too few for an interval",
        "12 | 4 | only 4 of 12 instances differ, too few for an interval",
        "12 | 5 | ''",
        "3 | 3 | ''"
      })
  void aCountSaysWhyItHasNoInterval(int instances, int differing, String why) {
    double[] logs = IntStream.range(0, instances).mapToDouble(i -> i < differing ? 1 : 0).toArray();
    Speedup ofRuns =
        speedup(
            steady("a", Arrays.stream(logs).map(Math::exp).toArray()),
            steady("b", DoubleStream.generate(() -> 1).limit(instances).toArray()),
            Ratio.of(Measure.NODES));
    for (Speedup speedup : List.of(ofRuns, ofLogs(logs))) {
      assertThat(speedup.whyNoInterval()).isEqualTo(why);
      assertThat(speedup.interval() != null).isEqualTo(why.isEmpty());
    }
  }

  /** The mean is 2 with an error of 1, the third cumulant 24 / 64, and t(3) is 3.1824. */
  @Test
  void anIntervalIsLongerOnTheSideOfTheLongTail() {
    Interval interval = ofLogs(1, 1, 1, 5).interval();
    double t = 3.182446;
    assertThat(Math.log(interval.low())).isCloseTo(2 - t, within(1e-5));
    assertThat(Math.log(interval.high()))
        .isCloseTo(2 + t + 24.0 / 64 * (2 * t * t + 1) / 6, within(1e-5));
  }

  /** What is left is one more instance of 30, and t(30) is 2.0423. */
  @Test
  void whatDiffersOnlyBetweenStrataIsNoChanceInATotal() {
    ConfigResults a =
        steady("a", IntStream.range(0, 30).mapToDouble(i -> i % 2 == 0 ? 1 : 7).toArray());
    ConfigResults b = steady("b", DoubleStream.generate(() -> 1).limit(30).toArray());
    Speedup stratified =
        JudgeView.TOTAL_TIME
            .speedup(a, b, origin -> Integer.parseInt(origin.instance().substring(2)) % 2)
            .orElseThrow();
    assertThat(stratified.interval().high()).isCloseTo(4 * Math.exp(2.042272 / 30), within(1e-5));
    assertThat(speedup(a, b, JudgeView.TOTAL_TIME).interval().high()).isGreaterThan(5);
  }

  @ParameterizedTest
  @CsvSource({"TIME_LIMIT", "NODE_LIMIT"})
  void aTableKeepsRunsThatOneLimitStoppedAsEqual(Status limit) {
    ConfigResults a =
        once(
            Fixtures.repeat(1, Status.SOLVED, 9, 4, 0, LIMIT),
            Fixtures.repeat(1, limit, 50, 99, 0, LIMIT));
    ConfigResults b =
        once(
            Fixtures.repeat(1, Status.SOLVED, 9, 1, 0, LIMIT),
            Fixtures.repeat(1, limit, 50, 80, 0, LIMIT));
    SharedInstances shared =
        SharedInstances.of(List.of(a, b, steady("finishes", 1, 1)), a, Measure.TIME);
    Speedup speedup = Speedup.on(shared, a, b, Ratio.of(Measure.TIME)).orElseThrow();
    assertThat(speedup.format()).isEqualTo("2.00x*");
    assertThat(speedup.bothStopped()).isEqualTo(1);
  }

  @Test
  void aTableStandsOnWhatAllRanAndOneFinished() {
    Repeat solved = Fixtures.repeat(1, Status.SOLVED, 1, 1, 0, 0);
    Repeat stopped = Fixtures.repeat(1, Status.NODE_LIMIT, 1, 1, 0, 0);
    Repeat wrong = Fixtures.repeat(1, Status.WRONG, 1, 1, 0, 0);
    ConfigResults baseline = once(stopped, stopped, solved, solved, solved);
    assertThat(
            SharedInstances.of(
                    List.of(baseline, once(solved, stopped, solved, wrong)),
                    baseline,
                    Measure.NODES)
                .instances())
        .extracting(Origin::instance)
        .containsExactlyInAnyOrder("i#0", "i#2");
  }

  @Test
  void aTotalIsAMeanOverInstances() {
    assertThat(Total.of(steady("a", 10, LIMIT).outcomes(), JudgeView.TOTAL_TIME, origin -> 0))
        .isEqualTo(new Total(55, null));
    Total points = Total.of(steady("a", 1, 2, 3).outcomes(), JudgeView.POINTS, origin -> 0);
    assertThat(new double[] {points.interval().low(), points.mean(), points.interval().high()})
        .containsExactly(new double[] {Math.cbrt(0.025), 1, 1}, within(1e-6));
  }

  /**
   * To base 2, the instances have a variance of the mean of 1 with one degree of freedom, and so do
   * the baseline's workers. That makes 2 with two degrees, and t(2) is 4.3027.
   */
  @Test
  void instancesAndWorkersAddUpAndKeepTheirOwnFreedom() {
    ConfigResults a = config("a", new double[] {1, 4}, new double[] {4, 16});
    Interval interval = speedup(a, steady("b", 1, 1), Ratio.of(Measure.TIME)).interval();
    assertThat(Math.log(interval.high()) / Math.log(2))
        .isCloseTo(2 + 12.706205 * Math.sqrt(2), within(1e-4));
  }

  /** The totals 1, 1 and 4 have a mean of 2, and their logs to base 2 an error of 2 / 3. */
  @Test
  void eachRepeatGivesATotalOfItsOwn() {
    Interval interval =
        speedup(
                config("a", new double[] {1, 1, 4}),
                config("b", new double[] {1, 1, 1}),
                JudgeView.TOTAL_TIME)
            .interval();
    assertThat(Math.log(interval.high()) / Math.log(2))
        .isCloseTo(1 + 4.302653 * 2 / 3, within(1e-4));
  }

  @ParameterizedTest
  @CsvSource({
    "TIME_LIMIT, 130, 100, 100",
    "NODE_LIMIT, 30, 100, 100",
    "NODE_LIMIT, 30, 0, 30",
    "SOLVED, 30, 100, 30"
  })
  void aTotalChargesAStoppedRunItsTimeLimitIfItHasOne(
      Status status, double ms, double limit, double charged) {
    assertThat(JudgeView.TOTAL_TIME.total(once(Fixtures.repeat(1, status, 1, ms, 0, limit))))
        .isCloseTo(charged, within(1e-9));
  }

  @Test
  void faultsAndInstancesOfOneSideOnlyMakeNoPair() {
    Repeat solved = Fixtures.repeat(1, Status.SOLVED, 1, 1, 0, 0);
    Repeat wrong = Fixtures.repeat(1, Status.WRONG, 1, 1, 0, 0);
    assertThat(RunPair.all(once(wrong, solved, solved), once(solved, wrong, solved, solved)))
        .extracting(pair -> pair.config().origin().instance())
        .containsExactly("i#2");
  }

  @Test
  void uncountedNodesStayOutOfTheMeanAndNoNodeCountsAsOne() {
    ConfigResults a =
        once(
            Fixtures.repeat(1, Status.SOLVED, Fixtures.UNCOUNTED, 1, 0, 0),
            Fixtures.repeat(1, Status.SOLVED, 8, 1, 0, 0));
    ConfigResults b =
        once(
            Fixtures.repeat(1, Status.SOLVED, 5, 1, 0, 0),
            Fixtures.repeat(1, Status.SOLVED, 0, 1, 0, 0));
    assertThat(speedup(a, b, Ratio.of(Measure.NODES).shifted(0)).factor())
        .isCloseTo(8, within(1e-9));
    assertThat(speedup(a, b, Ratio.of(Measure.NODES)).factor()).isCloseTo(1.08, within(1e-9));
  }

  @Test
  void anIntervalHoldsItsEnds() {
    assertThat(DoubleStream.of(0.9, 1, 2, 2.1).mapToObj(new Interval(1, 2)::holds))
        .containsExactly(false, true, true, false);
  }

  /** One run for each instance. */
  private static ConfigResults once(Repeat... runs) {
    return new ConfigResults(
        "once",
        null,
        IntStream.range(0, runs.length)
            .mapToObj(i -> Outcome.of(new Origin("i#" + i, "f", 1, "", 1L), List.of(runs[i])))
            .toList());
  }

  @ParameterizedTest
  @ValueSource(strings = {"TOTAL_TIME", "POINTS", "READING"})
  void theNamesOfStoredClaimsStillRead(String name) {
    assertThat(JudgeView.named(name).map(JudgeView::name)).contains(name);
  }
}
