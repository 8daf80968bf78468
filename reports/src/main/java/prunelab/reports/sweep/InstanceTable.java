package prunelab.reports.sweep;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import prunelab.reports.folder.Origin;
import prunelab.reports.folder.Status;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Ending;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Outcome;
import prunelab.reports.model.Repeat;
import prunelab.reports.model.Statistic;
import prunelab.reports.model.SuiteResults;
import prunelab.reports.page.Cell;
import prunelab.reports.page.Exhibit;
import prunelab.reports.page.Table;

/** What each config of a suite cost on each instance. */
final class InstanceTable {
  private static final int MOST_INSTANCES = 100;
  private static final int MOST_CONFIGS = 16;

  private InstanceTable() {}

  static Exhibit of(SuiteResults suite) {
    List<Cell> headings = new ArrayList<>(List.of(Cell.words("Instance", "")));
    Map<Origin, List<Cell>> rows = new LinkedHashMap<>();
    for (Origin origin : spread(suite.origins(), MOST_INSTANCES)) {
      rows.put(origin, new ArrayList<>(List.of(Cell.link(origin.instance(), ""))));
    }
    for (ConfigResults config : spread(suite.configs(), MOST_CONFIGS)) {
      int column = headings.size();
      headings.add(Cell.numberLabel(config.name(), ""));
      rows.values().forEach(row -> row.add(Cell.NONE));
      for (Outcome outcome : config.outcomes()) {
        List<Cell> row = rows.get(outcome.origin());
        if (row != null) {
          row.set(column, cell(outcome, suite.measures()));
        }
      }
    }
    return new Exhibit(
        new Table("Each instance of " + suite.name(), headings, List.copyOf(rows.values())),
        notes(suite));
  }

  /** Evenly spaced from the first to the last, so that every family and size may show. */
  private static <T> List<T> spread(List<T> all, int most) {
    return all.size() <= most
        ? all
        : IntStream.range(0, most)
            .mapToObj(i -> all.get((int) (i * (all.size() - 1L) / (most - 1))))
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

  private static List<String> notes(SuiteResults suite) {
    List<String> notes = new ArrayList<>();
    if (!suite.measures().isEmpty()) {
      notes.add(
          suite.measures().stream()
                  .map(Measure::label)
                  .collect(joining(", and below that its ", "A cell gives a run’s ", "."))
              + (suite.measures().contains(Measure.TIME)
                  ? " A time is the median of the repeats."
                  : ""));
    }
    notes.add(
        "≥ marks a lower bound, from a run that a limit stopped. A dash is a run or a count that is missing.");
    if (suite.hasEstimates()) {
      notes.add("~ marks an estimate of what a stopped run would have cost by its end.");
    }
    sayIfCut(notes, MOST_INSTANCES, suite.origins().size(), "instances");
    sayIfCut(notes, MOST_CONFIGS, suite.configs().size(), "configs");
    return notes;
  }

  private static void sayIfCut(List<String> notes, int most, int all, String things) {
    if (all > most) {
      notes.add(
          "Only "
              + most
              + " of the "
              + all
              + " "
              + things
              + " are shown, evenly spaced; results.csv has all of them.");
    }
  }
}
