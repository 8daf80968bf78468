package prunelab.reports.sweep;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Ending;
import prunelab.reports.model.Measure;
import prunelab.reports.model.SuiteResults;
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
        block.append(config.name() + " is the same search as " + config.sameAs() + ".\n");
      }
    }
    return block.toString();
  }

  private static List<String> costRow(Summary.Line line, List<Measure> measures) {
    ConfigResults config = line.config();
    List<String> cells = new ArrayList<>();
    cells.add(config.label());
    cells.add(config.count(Ending.SOLVED) + "/" + config.outcomes().size());
    cells.add(Long.toString(config.count(Ending.STOPPED)));
    cells.add(Long.toString(config.count(Ending.FAILED)));
    measures.forEach(
        measure -> cells.add(TextTable.statistic(line.medians().get(measure), measure)));
    return cells;
  }

  private static String speedups(Summary summary) {
    List<Speedup> all = summary.speedups();
    if (all.isEmpty()) {
      boolean anyFinished =
          summary.bases().stream().anyMatch(basis -> basis.footing().finished() > 0);
      return anyFinished && !summary.rivals().isEmpty()
          ? TextTable.lines(SpeedupNotes.of(summary, summary.suite().measures()))
          : "";
    }
    List<Measure> measures = summary.suite().measures();
    List<String> header = new ArrayList<>(List.of("config"));
    measures.forEach(measure -> Collections.addAll(header, measure.id(), "95% interval"));
    List<List<String>> rows = new ArrayList<>(List.of(header));
    summary.rivals().forEach(line -> rows.add(speedupRow(line, measures)));

    return "\nSpeed-up over "
        + summary.baseline().label()
        + "\n"
        + TextTable.align(rows)
        + TextTable.lines(SpeedupNotes.of(summary, measures))
        + TextTable.lines(SpeedupNotes.whyNoInterval(all));
  }

  private static List<String> speedupRow(Summary.Line line, List<Measure> measures) {
    List<String> cells = new ArrayList<>(List.of(line.config().label()));
    for (Measure measure : measures) {
      Speedup speedup = line.speedups().get(measure);
      Collections.addAll(cells, TextTable.factor(speedup), TextTable.interval(speedup));
    }
    return cells;
  }
}
