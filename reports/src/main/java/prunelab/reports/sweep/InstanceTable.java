package prunelab.reports.sweep;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import prunelab.reports.drawing.EvenPicks;
import prunelab.reports.folder.Origin;
import prunelab.reports.folder.Status;
import prunelab.reports.folder.Suite;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Ending;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Outcome;
import prunelab.reports.model.Repeat;
import prunelab.reports.model.Statistic;
import prunelab.reports.model.SuiteResults;
import prunelab.reports.page.Cell;
import prunelab.reports.page.Columns;
import prunelab.reports.page.Exhibit;
import prunelab.reports.page.Table;
import prunelab.reports.stats.RunPair;

/** What each config of a suite cost on each instance. */
final class InstanceTable {
  private static final int MOST_INSTANCES = 100;
  private static final int MOST_CONFIGS = 16;

  private InstanceTable() {}

  static Exhibit of(Summary summary) {
    SuiteResults suite = summary.suite();
    List<ConfigResults> configs = EvenPicks.of(suite.configs(), MOST_CONFIGS);
    List<Origin> all = suite.origins();
    Set<Origin> shown =
        Stream.concat(
                outliers(summary, configs).distinct().limit(MOST_INSTANCES * 3 / 4),
                Stream.of(MOST_INSTANCES / 4, MOST_INSTANCES)
                    .flatMap(some -> EvenPicks.of(all, some).stream()))
            .distinct()
            .limit(MOST_INSTANCES)
            .collect(Collectors.toSet());
    Columns<Origin> columns =
        new Columns<Origin>()
            .show(
                Cell.words("Instance", "").styled("instance"),
                Table.Room.ALWAYS,
                origin -> Cell.link(origin.instance(), ""));
    for (ConfigResults config : configs) {
      Map<Origin, Cell> cells =
          config.on(shown::contains).outcomes().stream()
              .collect(
                  Collectors.toMap(Outcome::origin, outcome -> cell(outcome, suite.measures())));
      columns.number(config.name(), origin -> cells.getOrDefault(origin, Cell.NONE));
    }
    List<String> notes = notes(suite, all.size(), summary.plan().filter(Suite::seeded).isPresent());
    notes.add(
        "To get an input: prunelab generate "
            + summary
                .plan()
                .filter(
                    plan -> plan.configs().stream().anyMatch(config -> config.command() == null))
                .map(Suite::problem)
                .orElse("FILE.toml")
            + " --instance 'NAME'");
    return new Exhibit(
        columns.table(
            "Each instance of " + suite.name(), all.stream().filter(shown::contains).toList()),
        notes);
  }

  /**
   * By turns for each config: a fault, its costliest instance, and those with the widest gaps to
   * the baseline and to the config before.
   */
  private static Stream<Origin> outliers(Summary summary, List<ConfigResults> configs) {
    List<List<Origin>> lists = new ArrayList<>();
    for (int i = 0; i < configs.size(); i++) {
      ConfigResults config = configs.get(i);
      lists.add(
          config.outcomes().stream()
              .filter(outcome -> outcome.ending() == Ending.FAILED)
              .map(Outcome::origin)
              .toList());
      for (Summary.Basis basis : summary.bases().stream().limit(1).toList()) {
        Measure measure = basis.measure();
        List<Outcome> solved =
            config.outcomes().stream()
                .filter(outcome -> outcome.ending() == Ending.SOLVED)
                .toList();
        lists.add(
            highest(
                solved.stream().map(Outcome::origin).toList(),
                solved.stream().mapToDouble(outcome -> measure.of(outcome).orElse(0)).toArray()));
        for (ConfigResults other : List.of(summary.baseline(), configs.get(Math.max(0, i - 1)))) {
          List<RunPair> pairs =
              RunPair.all(other, config).stream().filter(pair -> pair.has(measure)).toList();
          double[] gains =
              pairs.parallelStream().mapToDouble(pair -> pair.gain(basis.ratio()).log()).toArray();
          List<Origin> origins = pairs.stream().map(pair -> pair.config().origin()).toList();
          lists.add(highest(origins, gains));
          lists.add(highest(origins, Arrays.stream(gains).map(gain -> -gain).toArray()));
        }
      }
    }
    return IntStream.range(0, MOST_INSTANCES)
        .boxed()
        .flatMap(
            rank -> lists.stream().filter(list -> rank < list.size()).map(list -> list.get(rank)));
  }

  /** Those with the highest positive scores, and of equals the first. */
  private static List<Origin> highest(List<Origin> origins, double[] scores) {
    double[] sorted = scores.clone();
    Arrays.sort(sorted);
    double least = sorted.length > MOST_INSTANCES ? sorted[sorted.length - MOST_INSTANCES] : 0;
    return IntStream.range(0, scores.length)
        .filter(i -> scores[i] > 0 && scores[i] >= least)
        .boxed()
        .sorted(Comparator.comparingDouble(i -> -scores[i]))
        .limit(MOST_INSTANCES)
        .map(origins::get)
        .toList();
  }

  private static Cell cell(Outcome outcome, List<Measure> measures) {
    if (outcome.ending() == Ending.FAILED) {
      boolean wrong = outcome.repeats().stream().map(Repeat::status).anyMatch(Status.WRONG::equals);
      return Cell.numberLabel(wrong ? "wrong" : "error", "");
    }
    List<Cell> costs = measures.stream().map(measure -> cost(outcome, measure)).toList();
    if (costs.isEmpty()) {
      return Cell.NONE;
    }
    Cell first = costs.get(0);
    if (first.equals(Cell.NONE) && outcome.ending() == Ending.STOPPED) {
      first = first.withText("stopped");
    } else if (outcome.hasEstimate()) {
      Cell estimate = EstimateTable.marked(cost(outcome.withEstimate(), measures.get(0)), true);
      first = first.withText(first.text() + " (" + estimate.text() + ")");
    }
    return first.withAside(costs.stream().skip(1).map(Cell::text).collect(joining(", ")));
  }

  private static Cell cost(Outcome outcome, Measure measure) {
    return measure.of(outcome).stream()
        .mapToObj(
            value -> Cell.of(new Statistic(value, outcome.ending() == Ending.STOPPED), measure))
        .findFirst()
        .orElse(Cell.NONE);
  }

  private static List<String> notes(SuiteResults suite, int instances, boolean seeded) {
    List<String> notes = new ArrayList<>();
    if (!suite.measures().isEmpty()) {
      notes.add(
          suite.measures().stream()
                  .map(Measure::label)
                  .collect(joining(", and below that its ", "A cell gives a run’s ", "."))
              + (seeded
                  ? " Each is the geometric mean over the seeds."
                  : suite.measures().contains(Measure.TIME)
                      ? " A time is the median of the repeats."
                      : ""));
    }
    notes.add(
        "≥ marks a lower bound, from a run that a limit stopped. A dash is a run or a count that is missing.");
    if (suite.hasEstimates()) {
      notes.add("~ marks an estimate of what a stopped run would have cost by its end.");
    }
    if (instances > MOST_INSTANCES) {
      notes.add(
          "Only "
              + MOST_INSTANCES
              + " of the "
              + instances
              + " instances are shown: faults, the costliest, the widest gaps between configs, and an even sample. results.csv has all of them.");
    }
    if (suite.configs().size() > MOST_CONFIGS) {
      notes.add(
          "Only " + MOST_CONFIGS + " of the " + suite.configs().size() + " configs are shown.");
    }
    return notes;
  }
}
