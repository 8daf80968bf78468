package prunelab.reports.sweep;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import prunelab.reports.folder.Csv;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Measure;
import prunelab.reports.model.SuiteResults;
import prunelab.reports.page.Cell;
import prunelab.reports.page.Table;
import prunelab.reports.study.Analysis;

/** The fitted growth of a suite's configs, for {@code growth.csv} and the page. */
record GrowthTable(String suite, List<Entry> entries) {
  static final String METHOD =
      "Growth is a straight line fitted to the log of the cost, unshifted, with stopped runs as lower bounds. Sizes at which most runs were stopped are left out."
          + " It needs five solved instances of three sizes, and says nothing of other sizes.";

  private static final List<String> HEADER =
      List.of(
          "suite",
          "family",
          "config",
          "measure",
          "per",
          "factor",
          "low",
          "high",
          "least_size",
          "most_size",
          "instances",
          "stopped");

  record Entry(String family, String config, String label, Measure measure, GrowthFit fit) {}

  static GrowthTable of(Analysis analysis, SuiteResults suite) {
    List<Entry> entries = new ArrayList<>();
    for (SizeSeries series :
        InstanceDraw.isSelected(analysis, suite) || InstanceDraw.isSizedInBytes(analysis, suite)
            ? List.<SizeSeries>of()
            : SizeSeries.of(suite)) {
      for (Measure measure : suite.measures()) {
        for (ConfigResults config : series.part().configs()) {
          series
              .growth(config, measure)
              .ifPresent(
                  fit ->
                      entries.add(
                          new Entry(series.name(), config.name(), config.label(), measure, fit)));
        }
      }
    }
    return new GrowthTable(suite.name(), entries);
  }

  static byte[] csv(List<GrowthTable> tables) throws IOException {
    List<@Nullable Object[]> rows = new ArrayList<>();
    tables.forEach(table -> table.entries.forEach(entry -> rows.add(table.csvRow(entry))));
    return Csv.table(HEADER, rows);
  }

  Optional<Table> table() {
    List<Cell> headings =
        List.of(
            Cell.words("Config", ""),
            Cell.words("Family", ""),
            Cell.words("Measure", ""),
            Cell.numberLabel("Growth", "95% interval"),
            Cell.numberLabel("Sizes", ""),
            Cell.numberLabel("Instances", ""));
    return entries.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Table(
                "Growth with size in " + suite,
                headings,
                entries.stream().map(GrowthTable::cells).toList()));
  }

  private @Nullable Object[] csvRow(Entry entry) {
    GrowthFit fit = entry.fit();
    return new Object[] {
      suite,
      entry.family(),
      entry.config(),
      entry.measure().id(),
      GrowthFit.unit(fit.perDoubling()),
      fit.factor(),
      fit.low(),
      fit.high(),
      fit.least(),
      fit.most(),
      fit.instances(),
      fit.stopped()
    };
  }

  private static List<Cell> cells(Entry entry) {
    GrowthFit fit = entry.fit();
    return List.of(
        Cell.words(entry.label(), ""),
        Cell.words(entry.family(), ""),
        Cell.words(entry.measure().label(), ""),
        Cell.number(
            fit.formatFactor() + " a " + GrowthFit.unit(fit.perDoubling()) + " of size",
            fit.formatInterval(),
            fit.factor()),
        Cell.number(fit.least() + " to " + fit.most(), "", fit.most()),
        Cell.number(
            Integer.toString(fit.instances()),
            fit.stopped() == 0 ? "" : fit.stopped() + " stopped",
            fit.instances()));
  }
}
