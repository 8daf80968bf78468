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

  private static final String CSV_BY_FAMILY = "summary-by-family.csv";

  /** Each of a user's files is a family, and more than these fit only the CSV. */
  public static final int MOST_FAMILIES_SHOWN = 8;

  private final Analysis analysis;
  private final Map<String, Quality> qualities = new LinkedHashMap<>();
  private final Map<String, Map<String, Summary>> families = new LinkedHashMap<>();
  private final List<Summary> summaries;
  private final List<GrowthTable> growths;
  private final Map<String, EstimateTable> estimates = new LinkedHashMap<>();

  public SweepStudy(Analysis analysis) {
    this.analysis = analysis;
    summaries = summarise(analysis.measure());
    summaries.forEach(
        summary ->
            Quality.of(summary)
                .ifPresent(quality -> qualities.put(summary.suite().name(), quality)));
    growths = summaries.stream().map(GrowthTable::of).toList();
    summaries.forEach(
        summary ->
            EstimateTable.of(summary, analysis.ratio(Measure.NODES, summary.suite()))
                .ifPresent(table -> estimates.put(summary.suite().name(), table)));
  }

  /** Whether a sweep may write a table of this name. */
  public static boolean writes(String name) {
    return List.of(CSV, CSV_BY_FAMILY, GROWTH_CSV, EstimateTable.CSV, Quality.CSV).contains(name);
  }

  /** A round needs none of these. */
  private Map<String, Summary> familiesOf(Summary summary) {
    return families.computeIfAbsent(summary.suite().name(), first -> summary.byFamily());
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
                    .or(() -> quality(summary).map(Quality::exhibit))
                    .orElseGet(
                        () -> new Exhibit(ConfigTable.of(summary), SpeedupNotes.brief(summary))))
        .toList();
  }

  @Override
  public Map<String, byte[]> tables() throws IOException {
    // Its columns are nodes and time, whichever measure is shown.
    List<Summary> saved = analysis.measure().isEmpty() ? summaries : summarise(Optional.empty());
    Map<String, byte[]> tables =
        new HashMap<>(
            Map.of(
                CSV,
                ConfigTable.csv(saved.stream().map(summary -> Map.entry("", summary)).toList())));
    List<Map.Entry<String, Summary>> parts =
        saved.stream()
            .flatMap(
                summary ->
                    (analysis.measure().isEmpty() ? familiesOf(summary) : summary.byFamily())
                        .entrySet().stream())
            .toList();
    if (!parts.isEmpty()) {
      tables.put(CSV_BY_FAMILY, ConfigTable.csv(parts));
    }
    if (!qualities.isEmpty()) {
      tables.put(Quality.CSV, Quality.csv(qualities.values()));
    }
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
    return summaries.stream()
        .map(
            summary -> {
              Headline costs = SweepHeadline.of(summary);
              return quality(summary)
                  .map(
                      quality ->
                          new Headline(
                              costs.subject(),
                              quality.sentence(),
                              Stream.concat(quality.refuted().stream(), Stream.of(costs.lead()))
                                  .toList()))
                  .orElse(costs);
            })
        .toList();
  }

  private Optional<Quality> quality(Summary summary) {
    return Optional.ofNullable(qualities.get(summary.suite().name()));
  }

  @Override
  public List<Section> sections(List<ChartFile> charts) {
    List<Section> sections = new ArrayList<>();
    for (int i = 0; i < summaries.size(); i++) {
      Summary summary = summaries.get(i);
      String name = summary.suite().name();
      quality(summary)
          .map(Quality::exhibit)
          .ifPresent(
              exhibit -> sections.add(Section.of(exhibit.table().caption(), List.of(), exhibit)));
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
      Stream.concat(
              Stream.ofNullable(estimates.get(name)).map(EstimateTable::exhibit),
              Stream.of(familiesOf(summary))
                  .filter(
                      parts ->
                          !parts.isEmpty()
                              && parts.size() <= MOST_FAMILIES_SHOWN
                              && !summary.bases().isEmpty())
                  .map(parts -> ConfigTable.byFamily(summary, parts)))
          .forEach(
              exhibit -> sections.add(Section.of(exhibit.table().caption(), List.of(), exhibit)));
    }
    return sections;
  }

  /** The same folded away, as the last part of another study. */
  public Section appendix(List<ChartFile> charts) {
    return Section.of("The measurements", List.of(), null).with(List.of(), sections(charts));
  }
}
