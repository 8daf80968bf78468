package prunelab.reports.sweep;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import prunelab.reports.drawing.Chart;
import prunelab.reports.drawing.ChartFile;
import prunelab.reports.folder.Suite;
import prunelab.reports.model.Measure;
import prunelab.reports.page.Exhibit;
import prunelab.reports.page.Headline;
import prunelab.reports.page.Picture;
import prunelab.reports.page.Templates;
import prunelab.reports.stats.Need;
import prunelab.reports.study.Analysis;
import prunelab.reports.study.Study;

/** What each config of a sweep costs. Other studies show their own measurements through it. */
public final class SweepStudy implements Study {
  public static final String CSV = "summary.csv";
  private static final String GROWTH_CSV = "growth.csv";

  private final Analysis analysis;
  private final List<Summary> summaries;
  private final List<GrowthTable> growths;
  private final Map<String, EstimateTable> estimates = new LinkedHashMap<>();

  /** The model of {@code suites.html}. */
  private record Sections(List<SuiteSection> suites, boolean folded) {}

  public SweepStudy(Analysis analysis) {
    this.analysis = analysis;
    summaries = summarise(analysis.measure());
    growths = summaries.stream().map(summary -> GrowthTable.of(analysis, summary.suite())).toList();
    summaries.forEach(
        summary ->
            EstimateTable.of(summary, analysis.ratio(Measure.NODES, summary.suite()))
                .ifPresent(table -> estimates.put(summary.suite().name(), table)));
  }

  /** Whether a sweep may write a table of this name. */
  public static boolean writes(String name) {
    return name.equals(CSV) || name.equals(GROWTH_CSV) || name.equals(EstimateTable.CSV);
  }

  /** Each suite in the chosen measure if it has that, and else in those of its own that it has. */
  private List<Summary> summarise(Optional<Measure> chosen) {
    return analysis.results().suites().stream()
        .map(
            suite ->
                suite.in(
                    chosen
                        .filter(suite::has)
                        .map(List::of)
                        .orElseGet(() -> suite.measures().stream().filter(suite::has).toList())))
        .map(
            suite ->
                Summary.of(
                    suite, analysis.view().baseline(), measure -> analysis.ratio(measure, suite)))
        .toList();
  }

  /** One for each suite that has rows. */
  public List<Summary> summaries() {
    return summaries;
  }

  @Override
  public List<Need> needs(double precision) {
    List<Need> needs = new ArrayList<>();
    for (Summary summary : summaries) {
      summary
          .lines()
          .forEach(
              line ->
                  line.speedups()
                      .forEach(
                          (measure, speedup) ->
                              Need.toReach(
                                      precision, summary.suite().name(), speedup, measure.isTime())
                                  .ifPresent(needs::add)));
    }
    return needs;
  }

  @Override
  public String title() {
    return "What pruning is worth"
        + (summaries.size() == 1 ? ": " + summaries.get(0).suite().name() : "");
  }

  @Override
  public String text() {
    return SummaryTable.of(summaries)
        + estimates.values().stream().map(EstimateTable::text).collect(joining());
  }

  @Override
  public List<Exhibit> exhibits() {
    List<Exhibit> exhibits = new ArrayList<>();
    for (Summary summary : summaries) {
      String name = summary.suite().name();
      exhibits.add(SuiteSection.exhibit(summary, plan(name)));
      EstimateTable estimated = estimates.get(name);
      if (estimated != null) {
        exhibits.add(estimated.exhibit(name));
      }
    }
    return exhibits;
  }

  private Optional<Suite> plan(String suite) {
    return analysis.info().flatMap(info -> info.plan().suite(suite));
  }

  @Override
  public Map<String, byte[]> tables() throws IOException {
    // Its columns are nodes and time, whichever measure is shown.
    byte[] summary =
        SummaryCsv.of(analysis.measure().isEmpty() ? summaries : summarise(Optional.empty()));
    Map<String, byte[]> tables = new HashMap<>(Map.of(CSV, summary));
    if (growths.stream().anyMatch(growth -> !growth.entries().isEmpty())) {
      tables.put(GROWTH_CSV, GrowthTable.csv(growths));
    }
    if (!estimates.isEmpty()) {
      tables.put(EstimateTable.CSV, EstimateTable.csv(estimates));
    }
    return tables;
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
    for (int i = 0; i < summaries.size(); i++) {
      Summary summary = summaries.get(i);
      String name = summary.suite().name();
      suites.add(
          SuiteSection.of(
              summary,
              plan(name),
              Picture.ofSuite(name, charts),
              growths.get(i),
              estimates.get(name)));
    }
    return Templates.fill("suites.html", new Sections(suites, folded));
  }
}
