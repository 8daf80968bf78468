package prunelab.reports.stats;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import prunelab.reports.folder.Evidence;
import prunelab.reports.folder.Origin;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.model.Ending;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Outcome;
import prunelab.reports.model.Repeat;
import prunelab.reports.model.Results;
import prunelab.reports.model.SuiteResults;

/** Measured pairs to draw suites from, equally many from each stratum. */
record Population(String name, List<List<RunPair>> strata, ToIntFunction<Origin> stratum) {
  private static final int REPEATS = 3;
  private static final int DECADES = 5;

  /** A sweep of {@code experiments/coverage-populations.sh}. */
  static SuiteResults read(String sweep, Path scratch) throws IOException {
    RunFolder folder = new RunFolder(Files.createDirectories(scratch.resolve(sweep)));
    try (InputStream rows =
        new GZIPInputStream(Population.class.getResourceAsStream(sweep + ".csv.gz"))) {
      Files.copy(rows, folder.results());
    }
    return Results.read(folder).suites().get(0);
  }

  static Population of(SuiteResults suite, String from, String to) {
    return new Population(
        suite.name() + " " + from + " / " + to, List.of(pairs(suite, from, to)), origin -> 0);
  }

  /** As a judge's tests: those that L09 solves, by the decade of its nodes. */
  static Population graded(SuiteResults suite, String from, String to) {
    Map<Origin, Integer> decades = new HashMap<>();
    for (Outcome outcome : suite.config("L09").orElseThrow().outcomes()) {
      if (outcome.ending() == Ending.SOLVED) {
        int decade = (int) Math.log10(Measure.NODES.of(outcome).orElseThrow() + 1);
        decades.put(outcome.origin(), Math.max(1, Math.min(DECADES, decade)));
      }
    }
    Map<Integer, List<RunPair>> strata =
        pairs(suite, from, to).stream()
            .filter(pair -> decades.containsKey(pair.config().origin()))
            .collect(
                groupingBy(pair -> decades.get(pair.config().origin()), TreeMap::new, toList()));
    return new Population(
        "graded " + from + " / " + to, List.copyOf(strata.values()), decades::get);
  }

  private static List<RunPair> pairs(SuiteResults suite, String from, String to) {
    return RunPair.all(suite.config(from).orElseThrow(), suite.config(to).orElseThrow());
  }

  Population named(String other) {
    return new Population(other, strata, stratum);
  }

  /** The gain within the limit over all pairs, with each stratum weighing the same. */
  double truth(Measure measure, double shift) {
    return Math.exp(
        strata.stream()
            .mapToDouble(
                pairs ->
                    pairs.stream()
                        .mapToDouble(pair -> gain(pair, measure, shift))
                        .average()
                        .orElseThrow())
            .average()
            .orElseThrow());
  }

  private static double gain(RunPair pair, Measure measure, double shift) {
    DoubleUnaryOperator log = cost -> Math.log(cost + shift > 0 ? cost + shift : 1);
    double gain =
        log.applyAsDouble(measure.of(pair.baseline()).orElseThrow())
            - log.applyAsDouble(measure.of(pair.config()).orElseThrow());
    boolean ties = (gain > 0 ? pair.config() : pair.baseline()).ending() == Ending.STOPPED;
    return ties ? 0 : gain;
  }

  double truth(JudgeView view) {
    double quotient = total(view, true) / total(view, false);
    return view == JudgeView.POINTS ? 1 / quotient : quotient;
  }

  double total(JudgeView view, boolean baseline) {
    return strata.stream()
        .mapToDouble(pairs -> new Side(side(pairs, baseline), view, baseline).mean())
        .average()
        .orElseThrow();
  }

  List<RunPair> draw(int size, Random random) {
    List<RunPair> suite = new ArrayList<>();
    for (int i = 0; i < size - size % strata.size(); i++) {
      List<RunPair> pairs = strata.get(i % strata.size());
      suite.add(pairs.get(random.nextInt(pairs.size())));
    }
    return suite;
  }

  /** The standard deviation of the log time from one measured worker to the next. */
  double workerBias(boolean baseline) {
    List<RunPair> all = strata.stream().flatMap(List::stream).toList();
    List<Outcome> solved =
        side(all, baseline).stream().filter(outcome -> outcome.ending() == Ending.SOLVED).toList();
    double[] speeds =
        IntStream.range(0, REPEATS)
            .mapToDouble(
                repeat ->
                    solved.stream()
                        .mapToDouble(
                            outcome ->
                                Math.log(
                                    outcome
                                        .repeats()
                                        .get(repeat % outcome.repeats().size())
                                        .timeMs()))
                        .average()
                        .orElseThrow())
            .toArray();
    return Math.sqrt(REPEATS * Spread.ofMean(speeds).variance());
  }

  /** The same runs in three fresh workers, each with a bias of its own. */
  static List<Outcome> retimed(List<Outcome> outcomes, double bias, Random random) {
    double[] speeds =
        IntStream.range(0, REPEATS)
            .mapToDouble(i -> Math.exp(bias * random.nextGaussian()))
            .toArray();
    return outcomes.stream().map(outcome -> retimed(outcome, speeds)).toList();
  }

  private static Outcome retimed(Outcome outcome, double[] speeds) {
    if (outcome.ending() != Ending.SOLVED) {
      return outcome;
    }
    // Each measured worker's own bias must not be counted a second time.
    double ms = outcome.timeMs();
    Repeat run = outcome.repeats().get(0);
    List<Repeat> runs = new ArrayList<>();
    for (double speed : speeds) {
      runs.add(
          new Repeat(
              runs.size() + 1,
              run.status(),
              run.counts(),
              ms * speed,
              run.clock(),
              run.readMs(),
              run.timeLimitMs(),
              "",
              null,
              Evidence.UNKNOWN));
    }
    return new Outcome(outcome.origin(), runs, outcome.ending(), outcome.counts(), ms);
  }

  /** The same population as workers without any bias would time it. */
  Population unbiased() {
    double[] exact = {1};
    return new Population(
        name,
        strata.stream()
            .map(
                pairs ->
                    pairs.stream()
                        .map(
                            pair ->
                                new RunPair(
                                    retimed(pair.baseline(), exact), retimed(pair.config(), exact)))
                        .toList())
            .toList(),
        stratum);
  }

  static List<Outcome> side(List<RunPair> pairs, boolean baseline) {
    return pairs.stream().map(baseline ? RunPair::baseline : RunPair::config).toList();
  }
}
