package prunelab.reports.sweep;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Measure;
import prunelab.reports.model.SuiteResults;
import prunelab.reports.page.Cell;
import prunelab.reports.page.Columns;
import prunelab.reports.page.Exhibit;
import prunelab.reports.page.Section;

/** The fitted growth of a suite's configs, for {@code growth.csv} and the page. */
record GrowthTable(String suite, List<Entry> entries) {
  private static final String METHOD =
      "Growth is a straight line fitted to the log of the cost, unshifted, with stopped runs as lower bounds. The largest sizes are left out if most of their runs were stopped."
          + " It needs five solved instances of three sizes, and says nothing of other sizes.";

  private static final Columns<Entry> COLUMNS =
      new Columns<Entry>()
          .save("suite", Entry::suite)
          .words("Family", entry -> Cell.words(entry.family, ""))
          .save("family", Entry::family)
          .words("Config", entry -> Cell.words(entry.config.label(), ""))
          .save("config", entry -> entry.config.name())
          .words("Measure", entry -> Cell.words(entry.measure.label(), ""))
          .save("measure", entry -> entry.measure.id())
          .number(
              "The cost grows",
              entry ->
                  Cell.number(
                      entry.fit.formatFactor(), entry.fit.formatInterval(), entry.fit.factor()))
          .save("per", entry -> entry.fit.unit())
          .save("factor", entry -> entry.fit.factor())
          .save("low", entry -> entry.fit.low())
          .save("high", entry -> entry.fit.high())
          .number(
              "Sizes",
              entry ->
                  Cell.number(entry.fit.least() + " to " + entry.fit.most(), "", entry.fit.most()))
          .save("least_size", entry -> entry.fit.least())
          .save("most_size", entry -> entry.fit.most())
          .number("Instances", entry -> Cell.count(entry.fit.instances()))
          .save("instances", entry -> entry.fit.instances())
          .number("Stopped", entry -> Cell.count(entry.fit.stopped()))
          .save("stopped", entry -> entry.fit.stopped());

  record Entry(String suite, String family, ConfigResults config, Measure measure, GrowthFit fit) {}

  static GrowthTable of(Summary summary) {
    SuiteResults suite = summary.suite();
    List<Entry> entries = new ArrayList<>();
    for (SizeSeries series :
        InstanceDraw.isFair(summary) ? SizeSeries.of(suite) : List.<SizeSeries>of()) {
      for (Measure measure : suite.measures()) {
        series.part().configs().parallelStream()
            .flatMap(
                config ->
                    series
                        .growth(config, measure)
                        .map(fit -> new Entry(suite.name(), series.name(), config, measure, fit))
                        .stream())
            .forEachOrdered(entries::add);
      }
    }
    return new GrowthTable(suite.name(), entries);
  }

  static byte[] csv(List<GrowthTable> tables) throws IOException {
    return COLUMNS.csv(tables.stream().flatMap(table -> table.entries.stream()).toList());
  }

  Optional<Section> section() {
    return entries.isEmpty()
        ? Optional.empty()
        : Optional.of(
            Section.of(
                "Growth with size",
                List.of(),
                new Exhibit(
                    COLUMNS.table("Growth with size in " + suite, entries), List.of(METHOD))));
  }
}
