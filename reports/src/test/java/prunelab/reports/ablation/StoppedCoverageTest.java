package prunelab.reports.ablation;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import prunelab.reports.Fixtures;
import prunelab.reports.Mocks;
import prunelab.reports.folder.Ablation;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Measure;
import prunelab.reports.stats.Interval;
import prunelab.reports.stats.Ratio;
import prunelab.reports.stats.SharedInstances;
import prunelab.reports.stats.Speedup;

/**
 * Draws suites from made-up searches of which a limit stops a third of the runs, and counts how
 * often an interval holds the gain within the limit. It writes target/coverage-stopped.md.
 */
class StoppedCoverageTest {
  private static final int INTERVALS = Integer.getInteger("coverage.trials", 300);
  private static final int POPULATION = 400;
  private static final int INSTANCES = 20;
  private static final int ORDERS = 4;
  private static final List<String> TABLE =
      new ArrayList<>(List.of("| Figure | Runs | Held | Given |", "|---|---|---|---|"));

  /** How runs are measured: the deviations are those of the log cost. */
  enum Method {
    COUNT(Measure.NODES, false, 1, 0, 0),
    WORKERS(Measure.TIME, false, 3, 0.1, 0.05),
    PROGRAM(Measure.TIME, true, 1, 0, 0.15);

    @SuppressWarnings("ImmutableEnumChecker") // A measure is a record of a name.
    final Measure measure;

    final boolean process;
    final int repeats;
    final double bias;
    final double noise;

    Method(Measure measure, boolean process, int repeats, double bias, double noise) {
      this.measure = measure;
      this.process = process;
      this.repeats = repeats;
      this.bias = bias;
      this.noise = noise;
    }

    Ratio ratio() {
      return Ratio.of(measure).shifted(0);
    }
  }

  /**
   * The log cost of each subset of the rules on each instance there is, and the log of the limit.
   */
  private record World(int rules, double[][] costs, double limit) {
    /** Instances differ in their size, and with a long tail in how much the rules help. */
    static World of(int rules, double unevenness, double stopped, IntToDoubleFunction worth) {
      Random random = new Random(1);
      double[][] costs = new double[POPULATION][1 << rules];
      for (double[] own : costs) {
        double size = 30 + 1.5 * random.nextGaussian();
        double help = Math.exp(unevenness * random.nextGaussian());
        Arrays.setAll(own, subset -> size - help * worth.applyAsDouble(subset));
      }
      double[] all = Arrays.stream(costs).flatMapToDouble(Arrays::stream).sorted().toArray();
      return new World(rules, costs, all[(int) ((1 - stopped) * (all.length - 1))]);
    }

    /** The mean log gain within the limit, on the instances that one subset finishes. */
    double gain(int from, int to, int finisher) {
      return Arrays.stream(costs)
          .filter(own -> own[finisher] <= limit)
          .mapToDouble(own -> Math.min(limit, own[from]) - Math.min(limit, own[to]))
          .average()
          .orElseThrow();
    }

    /**
     * Shapley's formula: each size of the subset before is as likely, and so is each subset of it.
     */
    double share(int rule) {
      int all = (1 << rules) - 1;
      return IntStream.rangeClosed(0, all)
          .filter(subset -> (subset >> rule & 1) == 0)
          .boxed()
          .collect(
              groupingBy(
                  Integer::bitCount,
                  Collectors.averagingDouble(subset -> gain(subset, subset | 1 << rule, all))))
          .values()
          .stream()
          .mapToDouble(gain -> gain / rules)
          .sum();
    }

    ConfigResults run(int subset, int[] drawn, IntPredicate dealt, Method method, Random random) {
      double[] biases =
          DoubleStream.generate(() -> method.bias * random.nextGaussian())
              .limit(method.repeats)
              .toArray();
      return Mocks.config(
          "c" + subset,
          method.process,
          IntStream.range(0, drawn.length).filter(dealt),
          method.repeats,
          (instance, repeat) -> {
            double log = costs[drawn[instance]][subset];
            return Mocks.run(
                repeat,
                Math.exp(log),
                Math.exp(log + biases[repeat - 1] + method.noise * random.nextGaussian()),
                Math.exp(limit));
          });
    }
  }

  private static final class Tally {
    private int all;
    private int given;
    private int held;

    void add(Speedup speedup, double trueLog) {
      Interval interval = speedup.interval();
      all++;
      given += interval == null ? 0 : 1;
      held += interval != null && interval.holds(Math.exp(trueLog)) ? 1 : 0;
    }

    void check(String figure, Method method) {
      TABLE.add(
          "| "
              + figure
              + " | "
              + method
              + " | "
              + Math.round(100.0 * held / given)
              + "% | "
              + given
              + " of "
              + all
              + " |");
      assertThat(given).as(figure + ": given").isGreaterThan(all * 3 / 4);
      assertThat((double) held / given).as(figure).isGreaterThanOrEqualTo(0.9);
    }
  }

  @AfterAll
  static void writeTable() throws IOException {
    Files.write(Path.of("target", "coverage-stopped.md"), TABLE);
  }

  /** Two of the rules are worth more together. */
  private static World three() {
    return World.of(
        3,
        0.5,
        1.0 / 3,
        subset ->
            0.8 * (subset & 1)
                + 0.3 * (subset >> 1 & 1)
                + 0.5 * (subset >> 2)
                + ((subset & 6) == 6 ? 1 : 0));
  }

  /** Any one rule of a trio gives 8x, so without a limit each share is 2. */
  private static double trios(int subset) {
    return Math.log(8) * (Integer.signum(subset & 7) + Integer.signum(subset >> 3));
  }

  @ParameterizedTest
  @EnumSource
  void speedupsAndSteps(Method method) {
    World world = three();
    double overBaseline = world.gain(0, 1, 7);
    double step = world.gain(1, 3, 3);
    Random random = new Random(1);
    Tally speedups = new Tally();
    Tally steps = new Tally();
    for (int trial = 0; trial < INTERVALS; trial++) {
      int[] drawn = random.ints(INSTANCES, 0, POPULATION).toArray();
      List<ConfigResults> ladder =
          IntStream.of(0, 1, 3, 7)
              .mapToObj(subset -> world.run(subset, drawn, any -> true, method, random))
              .toList();
      SharedInstances shared = SharedInstances.of(ladder, ladder.get(0), method.measure);
      speedups.add(
          Speedup.on(shared, ladder.get(0), ladder.get(1), method.ratio()).orElseThrow(),
          overBaseline);
      steps.add(Speedup.step(ladder.get(1), ladder.get(2), method.ratio()).orElseThrow(), step);
    }
    speedups.check("speed-up", method);
    steps.check("step", method);
  }

  @ParameterizedTest
  @EnumSource
  void exactShares(Method method) {
    shares(three(), 0, method).check("exact share", method);
  }

  @ParameterizedTest
  @EnumSource
  void sampledShares(Method method) {
    World world = World.of(6, 0.5, 1.0 / 3, StoppedCoverageTest::trios);
    shares(world, 1, method).check("share from shared orders", method);
    shares(world, 8, method).check("share from dealt orders", method);
  }

  /** Instances that agree show nothing of the orders' luck. */
  @ParameterizedTest
  @ValueSource(ints = {1, 8, INSTANCES})
  void sampledSharesOfEvenTrios(int hands) {
    World world = World.of(6, 0, 0, StoppedCoverageTest::trios);
    assertThat(world.share(0)).isCloseTo(Math.log(2), within(1e-9));
    shares(world, hands, Method.COUNT).check("share of 2, hands: " + hands, Method.COUNT);
  }

  /** Without a hand, every subset is run. */
  private static Tally shares(World world, int hands, Method method) {
    List<Ablation.Player> players = Collections.nCopies(world.rules, new Ablation.Player("t", 0));
    double[] truth = IntStream.range(0, world.rules).mapToDouble(world::share).toArray();
    Orders orders = new Orders(players);
    Random random = new Random(1);
    Tally tally = new Tally();
    while (tally.all < INTERVALS) {
      List<List<Integer>> deck = orders.sample(hands * ORDERS, random.nextLong());
      Map<Long, String> names = new TreeMap<>();
      (hands == 0 ? orders.subsets(100) : orders.subsetsFor(deck))
          .forEach(subset -> names.put(subset, "c" + subset));
      Ablation ablation =
          new Ablation(
              "a",
              "b",
              players,
              names,
              deck,
              hands > 1 ? ORDERS : 0,
              List.copyOf(orders.subsetsFor(List.of())));
      List<Set<Long>> dealt =
          IntStream.range(0, INSTANCES)
              .mapToObj(i -> ablation.subsetsOf(ablation.handOf("i#" + i)))
              .toList();
      int[] drawn = random.ints(INSTANCES, 0, POPULATION).toArray();
      List<ConfigResults> configs =
          names.keySet().stream()
              .map(
                  subset ->
                      world.run(
                          subset.intValue(),
                          drawn,
                          i -> dealt.get(i).contains(subset),
                          method,
                          random))
              .toList();
      Shares shares =
          new Shares(
              ablation,
              SubsetCosts.of(
                  ablation,
                  Fixtures.results("s", configs, List.of(method.measure)),
                  method.ratio()));
      for (int rule = 0; rule < world.rules; rule++) {
        tally.add(shares.of(rule), truth[rule]);
      }
    }
    return tally;
  }
}
