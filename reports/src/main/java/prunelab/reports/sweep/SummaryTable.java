package prunelab.reports.sweep;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Ending;
import prunelab.reports.model.Measure;
import prunelab.reports.model.SuiteResults;
import prunelab.reports.stats.Interval;
import prunelab.reports.stats.Speedup;
import prunelab.reports.study.TextTable;

/** The text that ends a sweep: for each suite, what each config cost and then what it gained. */
public final class SummaryTable {
  private SummaryTable() {}

  public static String of(List<Summary> summaries) {
    if (summaries.isEmpty()) {
      return "No results yet.\n";
    }
    return summaries.stream()
        .map(summary -> costs(summary) + speedups(summary) + TextTable.lines(summary.timeCaveats()))
        .collect(joining("\n"));
  }

  private static String costs(Summary summary) {
    SuiteResults suite = summary.suite();
    List<String> header = new ArrayList<>(List.of("config", "solved", "stopped", "failed"));
    suite.measures().forEach(measure -> header.add("median " + measure.id()));
    List<List<String>> rows = new ArrayList<>(List.of(header));
    summary.lines().forEach(line -> rows.add(costRow(line, suite.measures())));

    String table = TextTable.align(rows);
    StringBuilder block = new StringBuilder(suite.name() + "\n" + table);
    if (table.contains(TextTable.AT_LEAST)) {
      block.append(
          TextTable.AT_LEAST + " marks a lower bound: a limit stopped runs that could raise it.\n");
    }
    for (ConfigResults config : suite.configs()) {
      if (config.sameAs() != null) {
        block.append("* " + config.name() + " is the same search as " + config.sameAs() + ".\n");
      }
    }
    return block.toString();
  }

  private static List<String> costRow(Summary.Line line, List<Measure> measures) {
    ConfigResults config = line.config();
    List<String> cells = new ArrayList<>();
    cells.add(config.name() + (config.sameAs() == null ? "" : "*"));
    cells.add(config.count(Ending.SOLVED) + "/" + config.outcomes().size());
    cells.add(Long.toString(config.count(Ending.STOPPED)));
    cells.add(Long.toString(config.count(Ending.FAILED)));
    measures.forEach(
        measure -> cells.add(TextTable.estimate(line.medians().get(measure), measure)));
    return cells;
  }

  private static String speedups(Summary summary) {
    List<Speedup> all =
        summary.lines().stream().flatMap(line -> line.speedups().values().stream()).toList();
    if (all.isEmpty()) {
      return "";
    }
    List<Measure> measures = summary.suite().measures();
    List<String> header = new ArrayList<>(List.of("config"));
    measures.forEach(measure -> Collections.addAll(header, measure.id(), "95% interval"));
    List<List<String>> rows = new ArrayList<>(List.of(header));
    summary.rivals().forEach(line -> rows.add(speedupRow(line, measures)));

    StringBuilder block =
        new StringBuilder(
            "\nSpeed-up over " + summary.baseline().name() + "\n" + TextTable.align(rows));
    int bothStopped = all.stream().mapToInt(Speedup::bothStopped).max().orElse(0);
    if (bothStopped > 0) {
      block.append(
          "Pairs in which both hit a limit say nothing, and are left out: up to "
              + bothStopped
              + " a config.\n");
    }
    if (all.stream().anyMatch(speedup -> speedup.interval() == null)) {
      block.append(Interval.NEEDS + "\n");
    }
    return block.toString();
  }

  private static List<String> speedupRow(Summary.Line line, List<Measure> measures) {
    List<String> cells = new ArrayList<>(List.of(line.config().name()));
    for (Measure measure : measures) {
      Speedup speedup = line.speedups().get(measure);
      Collections.addAll(cells, TextTable.factor(speedup), TextTable.interval(speedup));
    }
    return cells;
  }
}
