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
    String unchecked =
        suite.configs().stream()
            .filter(config -> config.unchecked().orElse(0) > 0)
            .map(config -> config.unchecked().orElse(0) + " of " + config.name())
            .collect(joining(", "));
    return block
        + (unchecked.isEmpty()
            ? ""
            : "Unchecked answers, with nothing to hold them to: " + unchecked + ".\n");
  }

  private static List<String> costRow(Summary.Line line, List<Measure> measures) {
    ConfigResults config = line.config();
    List<String> cells = new ArrayList<>();
    cells.add(config.label());
    cells.add(config.solvedOfAll());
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
          summary.bases().stream().anyMatch(basis -> basis.shared().finished() > 0);
      return anyFinished && !summary.rivals().isEmpty()
          ? TextTable.lines(SpeedupNotes.of(summary, summary.suite().measures()))
          : "";
    }
    List<Measure> measures = summary.suite().measures();
    return "\nSpeed-up over "
        + summary.baseline().label()
        + "\n"
        + table(summary, summary.rivals(), false)
        + TextTable.lines(SpeedupNotes.of(summary, measures))
        + (summary.showsSteps()
            ? "\nStep over the config before, on the instances that either finished\n"
                + table(summary, summary.lines().stream().skip(1).toList(), true)
            : "")
        + TextTable.lines(Speedup.notes(all))
        + TextTable.lines(SpeedupNotes.whyNoInterval(all));
  }

  private static String table(Summary summary, List<Summary.Line> lines, boolean steps) {
    List<String> header = new ArrayList<>(List.of("config", "solved"));
    for (Summary.Basis basis : summary.bases()) {
      Collections.addAll(header, basis.shared().heading(basis.measure().id()), "95% interval");
      if (steps) {
        header.add("on");
      }
    }
    List<List<String>> rows = new ArrayList<>(List.of(header));
    for (Summary.Line line : lines) {
      List<String> cells =
          new ArrayList<>(List.of(line.config().label(), line.config().solvedOfAll()));
      for (Summary.Basis basis : summary.bases()) {
        Speedup speedup = (steps ? line.steps() : line.speedups()).get(basis.measure());
        Collections.addAll(cells, TextTable.factor(speedup), TextTable.interval(speedup));
        if (steps) {
          cells.add(speedup == null ? "-" : Integer.toString(speedup.pairs()));
        }
      }
      rows.add(cells);
    }
    return TextTable.align(rows);
  }
}
