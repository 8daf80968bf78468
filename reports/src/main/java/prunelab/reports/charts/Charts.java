package prunelab.reports.charts;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import prunelab.reports.analysis.Analysis;
import prunelab.reports.model.Measure;
import prunelab.reports.model.SuiteResults;
import prunelab.reports.stats.Summary;

/** Chooses the charts of a report, and writes them. */
public final class Charts {
  /** The most telling first. */
  private static final List<ChartKind> KINDS =
      List.of(
          new Speedups(),
          new Ladder(),
          new Scaling(true),
          new Heat(),
          new Cactus(),
          new Profile(),
          new Scatter(),
          new Cuts());

  // A run of claims has many suites, so each gets few charts.
  private static final List<ChartKind> FOR_CLAIMS = List.of(new Speedups(), new Ladder());
  private static final List<ChartKind> FOR_CLAIMS_OF_MANY_CONFIGS =
      List.of(new Speedups(), new Ladder(), new Scaling(false), new Cactus());
  private static final int MANY_CONFIGS = 5;

  private Charts() {}

  /** Writes the charts, removes those of an earlier report, and returns the new files in order. */
  public static List<ChartFile> write(Analysis analysis, Path directory, boolean svg)
      throws IOException {
    ChartFiles files = new ChartFiles(directory, KINDS, svg);
    List<ChartFile> charts = new ArrayList<>();
    if (!analysis.judgements().isEmpty()) {
      Fonts.require();
      Figure figure = ClaimsChart.draw(analysis.judgements());
      charts.add(
          new ChartFile("", ClaimsChart.ID, figure.title(), files.write(figure, ClaimsChart.ID)));
    }
    if (analysis.attribution().isPresent()) {
      // Hundreds of subsets would only clutter the usual charts.
      Fonts.require();
      Figure credits = AblationCharts.credits(analysis.attribution().get());
      Figure pairs = AblationCharts.pairs(analysis.attribution().get());
      charts.add(
          new ChartFile("", "attribution", credits.title(), files.write(credits, "attribution")));
      charts.add(new ChartFile("", "pairs", pairs.title(), files.write(pairs, "pairs")));
    }
    for (Summary summary :
        analysis.attribution().isPresent() ? List.<Summary>of() : analysis.summaries()) {
      Fonts.require();
      charts.addAll(writeSuite(analysis, summary, files));
    }
    files.removeStale();
    return List.copyOf(charts);
  }

  private static List<ChartFile> writeSuite(Analysis analysis, Summary summary, ChartFiles files)
      throws IOException {
    SuiteResults suite = summary.suite();
    List<ChartKind> kinds = KINDS;
    List<Measure> measures = suite.measures();
    if (!analysis.judgements().isEmpty()) {
      kinds = suite.configs().size() < MANY_CONFIGS ? FOR_CLAIMS : FOR_CLAIMS_OF_MANY_CONFIGS;
      measures = measures.contains(Measure.TIME) ? List.of(Measure.TIME) : measures;
    }
    Palette palette = new Palette(analysis.results().configNames());
    String prefix = analysis.summaries().size() > 1 ? suite.name() : "";
    List<ChartFile> charts = new ArrayList<>();
    for (ChartKind kind : kinds) {
      for (Measure measure : measures) {
        for (var chart : kind.draw(summary, measure, palette).entrySet()) {
          Figure figure = chart.getValue();
          Path png = files.write(figure, prefix, kind.id(), measure.id(), chart.getKey());
          charts.add(new ChartFile(suite.name(), kind.id(), figure.title(), png));
        }
      }
    }
    return charts;
  }
}
