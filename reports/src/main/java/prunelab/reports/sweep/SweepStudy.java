package prunelab.reports.sweep;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import prunelab.reports.drawing.Chart;
import prunelab.reports.drawing.ChartFile;
import prunelab.reports.model.Measure;
import prunelab.reports.page.Exhibit;
import prunelab.reports.page.Headline;
import prunelab.reports.page.Picture;
import prunelab.reports.page.Section;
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

  public SweepStudy(Analysis analysis) {
    this.analysis = analysis;
    summaries = summarise(analysis.measure());
    growths = summaries.stream().map(GrowthTable::of).toList();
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
                    suite,
                    analysis.view().baseline(),
                    measure -> analysis.ratio(measure, suite),
                    analysis.info().flatMap(info -> info.plan().suite(suite.name()))))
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
  public List<Exhibit> briefs() {
    return summaries.stream()
        .map(
            summary ->
                Optional.ofNullable(estimates.get(summary.suite().name()))
                    .map(EstimateTable::exhibit)
                    .orElseGet(
                        () -> new Exhibit(ConfigTable.of(summary), SpeedupNotes.brief(summary))))
        .toList();
  }

  @Override
  public Map<String, byte[]> tables() throws IOException {
    // Its columns are nodes and time, whichever measure is shown.
    byte[] summary =
        ConfigTable.csv(analysis.measure().isEmpty() ? summaries : summarise(Optional.empty()));
    Map<String, byte[]> tables = new HashMap<>(Map.of(CSV, summary));
    if (growths.stream().anyMatch(growth -> !growth.entries().isEmpty())) {
      tables.put(GROWTH_CSV, GrowthTable.csv(growths));
    }
    if (!estimates.isEmpty()) {
      tables.put(EstimateTable.CSV, EstimateTable.csv(estimates.values()));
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
  public List<Section> sections(List<ChartFile> charts) {
    List<Section> sections = new ArrayList<>();
    for (int i = 0; i < summaries.size(); i++) {
      Summary summary = summaries.get(i);
      String name = summary.suite().name();
      sections.add(
          Section.of(
                  "Measurements of " + name,
                  List.of(summary.setup()),
                  new Exhibit(ConfigTable.of(summary), SpeedupNotes.all(summary)))
              .about(
                  "",
                  summary.suite().configs().stream()
                      .flatMap(config -> summary.rules(config).stream())
                      .distinct()
                      .toList())
              .with(
                  Picture.ofSuite(name, charts),
                  Stream.concat(
                          growths.get(i).section().stream(),
                          Stream.of(
                              Section.of("Each instance", List.of(), InstanceTable.of(summary))))
                      .toList()));
      Optional.ofNullable(estimates.get(name))
          .map(EstimateTable::exhibit)
          .ifPresent(
              exhibit -> sections.add(Section.of(exhibit.table().caption(), List.of(), exhibit)));
    }
    return sections;
  }

  /** The same folded away, as the last part of another study. */
  public Section appendix(List<ChartFile> charts) {
    return Section.of("The measurements", List.of(), null).with(List.of(), sections(charts));
  }
}
