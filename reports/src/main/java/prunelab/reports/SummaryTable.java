package prunelab.reports;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Estimate;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Results;
import prunelab.reports.model.SuiteResults;
import prunelab.reports.model.Verdict;

/** The plain-text table that ends a run: a block for each suite, a line for each config. */
final class SummaryTable {
  private static final String AT_LEAST = ">=";

  private SummaryTable() {}

  static String of(Results results) {
    if (results.suites().isEmpty()) {
      return "No results yet.\n";
    }
    return results.suites().stream().map(SummaryTable::block).collect(joining("\n"));
  }

  private static String block(SuiteResults suite) {
    List<String> header = new ArrayList<>(List.of("config", "solved", "stopped", "failed"));
    suite.measures().forEach(measure -> header.add("median " + measure.id()));
    List<List<String>> rows = new ArrayList<>(List.of(header));
    suite.configs().forEach(config -> rows.add(row(config, suite.measures())));

    String table = align(rows);
    StringBuilder block = new StringBuilder(suite.name() + "\n" + table);
    if (table.contains(AT_LEAST)) {
      block.append(AT_LEAST + " marks a lower bound: a limit stopped runs that could raise it.\n");
    }
    for (ConfigResults config : suite.configs()) {
      if (config.sameAs() != null) {
        block.append("* " + config.name() + " is the same search as " + config.sameAs() + ".\n");
      }
    }
    return block.toString();
  }

  private static List<String> row(ConfigResults config, List<Measure> measures) {
    List<String> cells = new ArrayList<>();
    cells.add(config.name() + (config.sameAs() == null ? "" : "*"));
    cells.add(config.count(Verdict.SOLVED) + "/" + config.outcomes().size());
    cells.add(Long.toString(config.count(Verdict.STOPPED)));
    cells.add(Long.toString(config.count(Verdict.FAILED)));
    for (Measure measure : measures) {
      cells.add(config.sample(measure).median().map(median -> ascii(median, measure)).orElse("-"));
    }
    return cells;
  }

  /** A batch job's log is often ASCII, where other signs would become question marks. */
  private static String ascii(Estimate estimate, Measure measure) {
    return estimate.format(measure).replace("≥", AT_LEAST).replace('µ', 'u');
  }

  /** The first column is flush left, and the numbers are flush right. */
  private static String align(List<List<String>> rows) {
    int[] widths = new int[rows.get(0).size()];
    for (List<String> row : rows) {
      for (int i = 0; i < widths.length; i++) {
        widths[i] = Math.max(widths[i], row.get(i).length());
      }
    }
    StringBuilder text = new StringBuilder();
    for (List<String> row : rows) {
      for (int i = 0; i < widths.length; i++) {
        String padding = " ".repeat(widths[i] - row.get(i).length());
        text.append(i == 0 ? row.get(i) + padding : "  " + padding + row.get(i));
      }
      text.append('\n');
    }
    return text.toString();
  }
}
