package prunelab.reports.sweep;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prunelab.reports.folder.Origin;
import prunelab.reports.folder.Suite;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Ending;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Statistic;
import prunelab.reports.model.SuiteResults;
import prunelab.reports.stats.Ratio;
import prunelab.reports.stats.SharedInstances;
import prunelab.reports.stats.Speedup;
import prunelab.reports.stats.TimeCaveats;
import prunelab.reports.text.Plural;

/**
 * The statistics of one suite.
 *
 * @param baseline the config that speed-ups refer to
 * @param bases one for each measure
 * @param plan that of the suite, if the folder has one
 */
public record Summary(
    SuiteResults suite,
    ConfigResults baseline,
    List<Line> lines,
    List<Basis> bases,
    Optional<Suite> plan) {
  /** How the speed-ups in one measure are taken. */
  record Basis(Measure measure, Ratio ratio, SharedInstances shared) {}

  /**
   * One config's statistics.
   *
   * @param par2Ms the mean time with every unsolved instance charged twice the time limit; empty
   *     without such a limit
   * @param speedups over the baseline; a measure is absent where the config is left out, and for
   *     the baseline itself
   * @param steps over the config before; the first has none
   */
  public record Line(
      ConfigResults config,
      Map<Measure, Statistic> medians,
      OptionalDouble par2Ms,
      Map<Measure, Speedup> speedups,
      Map<Measure, Speedup> steps) {}

  /** Takes the named baseline if the suite has it, and else its first config that mostly works. */
  static Summary of(
      SuiteResults suite,
      @Nullable String baselineName,
      Function<Measure, Ratio> ratios,
      Optional<Suite> plan) {
    ConfigResults baseline =
        Optional.ofNullable(baselineName)
            .flatMap(suite::config)
            .or(
                () ->
                    suite.configs().stream()
                        .filter(
                            config -> 2 * config.count(Ending.FAILED) <= config.outcomes().size())
                        .findFirst())
            .orElse(suite.configs().get(0));
    List<Basis> bases =
        suite.measures().parallelStream()
            .map(
                measure ->
                    new Basis(
                        measure,
                        ratios.apply(measure),
                        SharedInstances.of(suite.configs(), baseline, measure)))
            .toList();
    return new Summary(
        suite,
        baseline,
        IntStream.range(0, suite.configs().size())
            .parallel()
            .mapToObj(row -> line(suite, baseline, row, bases))
            .toList(),
        bases,
        plan);
  }

  /**
   * The rules that a config has beyond another's; none if it lacks any of those, or the plan does
   * not say.
   */
  List<String> added(ConfigResults from, ConfigResults to) {
    List<String> before = rules(from);
    return rules(to).containsAll(before)
        ? rules(to).stream().filter(rule -> !before.contains(rule)).toList()
        : List.of();
  }

  List<String> rules(ConfigResults config) {
    return plan.flatMap(known -> known.config(config.name()))
        .map(Suite.Config::techniques)
        .orElse(List.of());
  }

  /**
   * Whether each config has the rules of the one before, and two or more add some. The last may be
   * another algorithm.
   */
  boolean isLadder() {
    List<ConfigResults> configs = suite.configs();
    return IntStream.range(1, configs.size() - 1)
            .allMatch(row -> rules(configs.get(row)).containsAll(rules(configs.get(row - 1))))
        && IntStream.range(1, configs.size())
                .filter(
                    row ->
                        !configs.get(row).name().equals("best")
                            && !added(configs.get(row - 1), configs.get(row)).isEmpty())
                .count()
            > 1;
  }

  /** The same for each family, over the same baseline; none if there is only one. */
  SortedMap<String, Summary> byFamily() {
    SortedMap<String, Summary> parts = new TreeMap<>();
    if (suite.origins().stream().map(Origin::family).distinct().count() > 1) {
      suite
          .split(Origin::family)
          .forEach(
              (family, part) ->
                  parts.put(
                      family, of(part, baseline.name(), measure -> basis(measure).ratio(), plan)));
    }
    return parts;
  }

  /** What was measured, and under which limits. */
  String setup() {
    int shown = suite.configs().size();
    int planned = Math.max(shown, plan.map(known -> known.configs().size()).orElse(shown));
    return suite.name()
        + ": "
        + (shown < planned ? shown + " of the run’s " : "")
        + Plural.of(planned, "config")
        + " on "
        + Plural.of(suite.origins().size(), "instance")
        + limits()
        + ".";
  }

  /** The end of a sentence about its runs. */
  public String limits() {
    return plan.map(Suite::method).stream()
        .flatMap(
            method ->
                Stream.concat(
                    Stream.ofNullable(method.timeLimitMs()).map(Measure.TIME::format),
                    Stream.ofNullable(method.nodeLimit())
                        .map(nodes -> Measure.NODES.format(nodes.doubleValue()) + " nodes")))
        .reduce((time, nodes) -> time + " or " + nodes)
        .map(", each run stopped at "::concat)
        .orElse("");
  }

  public boolean isBaseline(Line line) {
    return line.config().name().equals(baseline.name());
  }

  /** The lines of all configs but the baseline. */
  public List<Line> rivals() {
    return lines.stream().filter(line -> !isBaseline(line)).toList();
  }

  /** Whether a step can differ from the speed-up over the baseline. */
  boolean showsSteps() {
    return lines.size() > 2;
  }

  /** All that a table shows. */
  List<Speedup> speedups() {
    return lines.stream()
        .flatMap(
            line ->
                Stream.concat(
                    line.speedups().values().stream(),
                    line.steps().values().stream().filter(step -> showsSteps())))
        .toList();
  }

  Basis basis(Measure measure) {
    return bases.stream()
        .filter(basis -> basis.measure().equals(measure))
        .findFirst()
        .orElseThrow();
  }

  /** What a reader must know about the times and their ratios, if there are any. */
  public List<String> timeCaveats() {
    if (!suite.measures().contains(Measure.TIME)) {
      return List.of();
    }
    return Stream.concat(
            TimeCaveats.ofConfigs(suite.configs()).stream(),
            TimeCaveats.ofSpeedups(speedups()).stream())
        .toList();
  }

  private static Line line(SuiteResults suite, ConfigResults baseline, int row, List<Basis> bases) {
    ConfigResults config = suite.configs().get(row);
    Map<Measure, Speedup> steps = new LinkedHashMap<>();
    Map<Measure, Statistic> medians = new LinkedHashMap<>();
    Map<Measure, Speedup> speedups = new LinkedHashMap<>();
    for (Basis basis : bases) {
      Measure measure = basis.measure();
      config.sample(measure).median().ifPresent(median -> medians.put(measure, median));
      if (!config.name().equals(baseline.name())) {
        Speedup.on(basis.shared(), baseline, config, basis.ratio())
            .ifPresent(speedup -> speedups.put(measure, speedup));
      }
      if (row > 0) {
        Speedup.step(suite.configs().get(row - 1), config, basis.ratio())
            .ifPresent(step -> steps.put(measure, step));
      }
    }
    return new Line(
        config,
        medians,
        suite.measures().contains(Measure.TIME) ? par2(config) : OptionalDouble.empty(),
        speedups,
        steps);
  }

  private static OptionalDouble par2(ConfigResults config) {
    if (config.timeLimitMs().isEmpty()) {
      return OptionalDouble.empty();
    }
    double penalty = 2 * config.timeLimitMs().getAsDouble();
    return config.outcomes().stream()
        .mapToDouble(
            outcome ->
                outcome.ending() == Ending.SOLVED
                    ? Measure.TIME.of(outcome).orElseThrow()
                    : penalty)
        .average();
  }
}
