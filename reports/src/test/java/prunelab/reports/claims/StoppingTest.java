package prunelab.reports.claims;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prunelab.reports.stats.Gain;
import prunelab.reports.stats.Interval;
import prunelab.reports.stats.Need;
import prunelab.reports.stats.Speedup;
import prunelab.reports.stats.Spread;

/** Rounds that double what narrows more, on made-up runs whose true gain is known. */
class StoppingTest {
  private static final int TRIALS = 400;
  private static final int MOST_ROUNDS = 7;

  /** Instances differ with a long tail, and each repeat's workers have a speed of their own. */
  private static Speedup runUntil(
      Random random,
      double truth,
      double byInstance,
      double byRepeat,
      UnaryOperator<Speedup> look,
      Predicate<Speedup> done) {
    double[] instances =
        random
            .doubles(20 << MOST_ROUNDS)
            .map(u -> Math.log(truth) + byInstance * (-Math.log(u) - 1))
            .toArray();
    double[] workers =
        DoubleStream.generate(() -> byRepeat * random.nextGaussian())
            .limit(3 << MOST_ROUNDS)
            .toArray();
    int count = 20;
    int repeats = 3;
    for (int round = 1; ; round++) {
      double bias = Arrays.stream(workers, 0, repeats).average().orElseThrow();
      double[] offsets = Arrays.stream(workers, 0, repeats).map(worker -> worker - bias).toArray();
      Speedup figure =
          look.apply(
              Speedup.of(
                  Arrays.stream(instances, 0, count)
                      .mapToObj(log -> new Gain(log + bias, false, false, true, offsets))
                      .toList(),
                  true,
                  Spread.NONE));
      if (done.test(figure) || round == MOST_ROUNDS) {
        return figure;
      }
      Need need = Need.of("", figure, true);
      count *= need.byInstances() >= need.byRepeats() ? 2 : 1;
      repeats *= need.byInstances() >= need.byRepeats() ? 1 : 2;
    }
  }

  @ParameterizedTest
  @CsvSource({"0.5, 0.01", "0.15, 0.03", "0.02, 0.06", "0.1, 0.1"})
  void stoppingByPrecisionKeepsItsCoverage(double byInstance, double byRepeat) {
    Random random = new Random(1);
    long held =
        IntStream.range(0, TRIALS)
            .filter(
                trial ->
                    runUntil(
                            random,
                            2,
                            byInstance,
                            byRepeat,
                            any -> any,
                            figure -> Need.toReach(0.05, "", figure, true).isEmpty())
                        .interval()
                        .holds(2))
            .count();
    System.out.println(
        "precision " + byInstance + " " + byRepeat + ": held " + held + " of " + TRIALS);
    assertThat(held).isGreaterThanOrEqualTo(TRIALS * 90 / 100);
  }

  /** A truth at the edge of its region is the worst case. */
  @ParameterizedTest
  @CsvSource({
    "1.0501, 0.3, 0.01",
    "1.0499, 0.3, 0.01",
    "1.0501, 0.02, 0.04",
    "1.0499, 0.1, 0.03",
    "1, 0.1, 0.03"
  })
  void stoppingByVerdictIsSeldomFalse(double truth, double byInstance, double byRepeat) {
    Random random = new Random(2);
    Verdict right = Verdict.of(null, new Interval(truth, truth));
    List<Interval> ends =
        IntStream.range(0, TRIALS)
            .mapToObj(
                trial ->
                    runUntil(
                            random,
                            truth,
                            byInstance,
                            byRepeat,
                            Speedup::forRounds,
                            figure -> Verdict.of(null, figure.interval()) != Verdict.INCONCLUSIVE)
                        .interval())
            .toList();
    long wrong =
        ends.stream()
            .map(end -> Verdict.of(null, end))
            .filter(verdict -> verdict != right && verdict != Verdict.INCONCLUSIVE)
            .count();
    long held = ends.stream().filter(end -> end.holds(truth)).count();
    System.out.println(
        "verdict "
            + truth
            + " "
            + byInstance
            + " "
            + byRepeat
            + ": false "
            + wrong
            + ", held "
            + held
            + " of "
            + TRIALS);
    assertThat(wrong).isLessThanOrEqualTo(TRIALS * 5 / 100);
    assertThat(held).isGreaterThanOrEqualTo(TRIALS * 90 / 100);
  }
}
