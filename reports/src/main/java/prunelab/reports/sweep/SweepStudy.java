package prunelab.reports.sweep;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import prunelab.reports.drawing.Chart;
import prunelab.reports.drawing.ChartFile;
import prunelab.reports.page.Headline;
import prunelab.reports.page.Picture;
import prunelab.reports.page.Templates;
import prunelab.reports.study.Analysis;
import prunelab.reports.study.Study;

/** What each config of a sweep costs. Other studies show their own measurements through it. */
public final class SweepStudy implements Study {
  public static final String CSV = "summary.csv";

  private final Analysis analysis;
  private final List<Summary> summaries;

  /** The model of {@code suites.html}. */
  private record Sections(List<SuiteSection> suites, boolean folded) {}

  public SweepStudy(Analysis analysis) {
    this.analysis = analysis;
    summaries =
        analysis.results().suites().stream()
            .map(suite -> Summary.of(suite, analysis.view().baseline()))
            .toList();
  }

  /** One for each suite that has rows. */
  public List<Summary> summaries() {
    return summaries;
  }

  @Override
  public String title() {
    return "What pruning is worth"
        + (summaries.size() == 1 ? ": " + summaries.get(0).suite().name() : "");
  }

  @Override
  public String text() {
    return SummaryTable.of(summaries);
  }

  @Override
  public Map<String, byte[]> tables() throws IOException {
    return Map.of(CSV, SummaryCsv.of(summaries));
  }

  @Override
  public List<Chart> charts() {
    return Selection.of(analysis, summaries, false);
  }

  /** Only the most telling ones, for a study that has many suites. */
  public List<Chart> fewCharts() {
    return Selection.of(analysis, summaries, true);
  }

  @Override
  public List<Headline> headlines() {
    return summaries.stream().map(SweepHeadline::of).toList();
  }

  @Override
  public String html(List<ChartFile> charts) throws IOException {
    return html(charts, false);
  }

  /** The same with each suite folded away, as the appendix of another study. */
  public String appendix(List<ChartFile> charts) throws IOException {
    return html(charts, true);
  }

  private String html(List<ChartFile> charts, boolean folded) throws IOException {
    List<SuiteSection> suites = new ArrayList<>();
    for (Summary summary : summaries) {
      String name = summary.suite().name();
      suites.add(
          SuiteSection.of(
              summary,
              analysis.info().flatMap(info -> info.plan().suite(name)),
              Picture.ofSuite(name, charts)));
    }
    return Templates.fill("suites.html", new Sections(suites, folded));
  }
}
