package prunelab.reports.charts;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import prunelab.reports.analysis.Analysis;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Results;
import prunelab.reports.model.SuiteResults;

/** Draws every kind of chart, for every suite and measure that it applies to. */
public final class Charts {
  private static final List<ChartKind> KINDS = List.of(new Ladder(), new Scaling(), new Cactus());

  private Charts() {}

  /** Writes the charts, removes those of an earlier report, and returns the new files in order. */
  public static List<ChartFile> write(Analysis analysis, Path directory, boolean svg)
      throws IOException {
    Results results = analysis.results();
    ChartFiles files = new ChartFiles(directory, KINDS);
    for (SuiteResults suite : results.suites()) {
      Fonts.require();
      Palette palette = new Palette(results.configNames());
      String prefix = results.suites().size() > 1 ? suite.name() : "";
      for (ChartKind kind : KINDS) {
        for (Measure measure : suite.measures()) {
          for (var chart : kind.draw(suite, measure, palette).entrySet()) {
            files.write(prefix, kind, measure, chart.getKey(), chart.getValue());
          }
        }
      }
    }
    files.removeStale();
    return files.written().stream().map(png -> new ChartFile("", "", "", png)).toList();
  }
}
