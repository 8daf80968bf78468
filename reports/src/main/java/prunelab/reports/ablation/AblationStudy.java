package prunelab.reports.ablation;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import prunelab.reports.drawing.Chart;
import prunelab.reports.drawing.ChartFile;
import prunelab.reports.folder.Ablation;
import prunelab.reports.folder.BadFolderException;
import prunelab.reports.folder.RunInfo;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Measure;
import prunelab.reports.model.SuiteResults;
import prunelab.reports.page.Exhibit;
import prunelab.reports.page.Headline;
import prunelab.reports.page.Section;
import prunelab.reports.stats.Need;
import prunelab.reports.stats.Speedup;
import prunelab.reports.study.Analysis;
import prunelab.reports.study.Study;
import prunelab.reports.sweep.SweepStudy;
import prunelab.reports.text.Plural;

/** What each technique is worth between two configs. */
public final class AblationStudy implements Study {
  public static final String CSV = "attribution.csv";
  private static final String CSV_BY_FAMILY = "attribution-by-family.csv";

  private static final String CSV_ESTIMATED = "attribution-estimated.csv";

  private static final int MOST_REASONS = 3;

  private final Attribution attribution;
  private final Map<String, Attribution> families;
  private final Map<String, Attribution> shownFamilies;
  private final Optional<Attribution> estimated;
  private final List<Advice> advice;
  private final SuiteResults suite;
  private final SweepStudy measurements;

  private AblationStudy(Attribution attribution, SuiteResults suite, Analysis analysis) {
    this.attribution = attribution;
    families = attribution.byFamily();
    shownFamilies =
        families.size() > 1 && families.size() <= SweepStudy.MOST_FAMILIES_SHOWN
            ? families
            : Map.of();
    estimated =
        Optional.of(suite)
            .filter(SuiteResults::hasEstimates)
            .flatMap(
                some ->
                    Attribution.of(
                        attribution.ablation(),
                        some.withEstimates(),
                        analysis.ratio(Measure.NODES, suite)));
    advice = Advice.of(attribution);
    this.suite = suite;
    // A subset of one instance's orders has too few runs for a row of its own.
    List<String> everywhere =
        attribution.costs().everywhere().values().stream().map(ConfigResults::name).toList();
    measurements =
        new SweepStudy(
            new Analysis(
                analysis.info(),
                analysis.results().only(everywhere, analysis.info().map(RunInfo::plan)),
                analysis.view()));
  }

  /** Empty until the folder has an ablation, and some instance has run under every subset. */
  public static Optional<AblationStudy> of(Analysis analysis) {
    Ablation ablation = analysis.info().map(info -> info.plan().ablation()).orElse(null);
    if (ablation == null || analysis.results().suites().isEmpty()) {
      return Optional.empty();
    }
    SuiteResults suite = analysis.results().suites().get(0);
    return Attribution.of(ablation, suite, analysis.ratio(measure(analysis, suite), suite))
        .map(attribution -> new AblationStudy(attribution, suite, analysis));
  }

  private static Measure measure(Analysis analysis, SuiteResults suite) {
    boolean counted = has(suite, Measure.NODES) && !suite.lacksBounds(Measure.NODES);
    Measure measure = analysis.measure().orElse(counted ? Measure.NODES : Measure.TIME);
    // The times of cold, shared workers would give credit to whatever ran last.
    boolean measured = measure.isTime() ? suite.measures().contains(measure) : has(suite, measure);
    if (!measured && analysis.measure().isPresent()) {
      throw new BadFolderException(
          "this ablation has not measured "
              + measure.id()
              + "; run ablate --measure "
              + measure.id()
              + " in a new folder");
    }
    return measured ? measure : Measure.NODES;
  }

  private static boolean has(SuiteResults suite, Measure measure) {
    return suite.configs().stream()
        .flatMap(config -> config.outcomes().stream())
        .anyMatch(outcome -> measure.of(outcome).isPresent());
  }

  /** Whether a table of this name is the study's. */
  public static boolean writes(String name) {
    return name.equals(CSV) || name.equals(CSV_BY_FAMILY) || name.equals(CSV_ESTIMATED);
  }

  @Override
  public List<Need> needs(double precision) {

    return attribution.credits().stream()
        .flatMap(
            credit ->
                Need.toReach(
                    precision,
                    suite.name(),
                    credit.share(),
                    attribution.costs().ratio().measure().isTime())
                    .stream())
        .toList();
  }

  @Override
  public String title() {
    return measurements.title();
  }

  @Override
  public List<Exhibit> briefs() {
    return List.of(
        AttributionTable.of(attribution, advice)
            .after(
                Advice.sentences(attribution, advice, each -> !each.showsInTable()).stream()
                    .limit(MOST_REASONS)
                    .toList()));
  }

  private static String withEstimates(Attribution estimated) {
    return "With estimates for the stopped runs: "
        + estimated.total().inWords()
        + " in nodes, on "
        + Plural.of(estimated.instances(), "instance");
  }

  @Override
  public Map<String, byte[]> tables() throws IOException {
    Map<String, byte[]> tables = new HashMap<>(measurements.tables());
    tables.put(CSV, AttributionTable.csv(attribution, advice));
    tables.put(CSV_BY_FAMILY, AttributionTable.csv(families));
    if (estimated.isPresent()) {
      tables.put(CSV_ESTIMATED, AttributionTable.csv(estimated.get(), List.of()));
    }
    return tables;
  }

  @Override
  public List<Chart> charts() {
    // Hundreds of subsets would only clutter the usual charts.
    List<Chart> charts = new ArrayList<>();
    charts.add(Chart.ofRun("attribution", AblationCharts.credits(attribution)));
    estimated.ifPresent(
        whole ->
            charts.add(
                Chart.ofRun(
                    "attribution-estimated",
                    AblationCharts.credits(whole).titled(withEstimates(whole)))));
    if (!shownFamilies.isEmpty()) {
      charts.add(
          Chart.ofRun(
              "attribution-by-family", AblationCharts.byFamily(attribution, shownFamilies)));
    }
    if (attribution.hasPairs()) {
      charts.add(Chart.ofRun("pairs", AblationCharts.pairs(attribution)));
    }
    return charts;
  }

  @Override
  public List<Headline> headlines() {
    return List.of(
        Findings.headline(
            attribution,
            suite,
            measurements.summaries().get(0).limits(),
            estimated.map(whole -> withEstimates(whole) + ".").stream().toList()));
  }

  @Override
  public List<Section> sections(List<ChartFile> charts) {
    Exhibit credits = AttributionTable.of(attribution, advice);
    List<Section> sections =
        new ArrayList<>(
            List.of(
                Section.of(
                    "Credit for each rule",
                    List.of(),
                    new Exhibit(
                        credits.table(),
                        Stream.of(
                                Advice.sentences(attribution, advice, any -> true),
                                credits.notes(),
                                Speedup.notes(attribution.speedups()),
                                Findings.method(attribution, suite))
                            .flatMap(List::stream)
                            .distinct()
                            .toList()))));
    Section.ofCharts(charts).forEach(sections::add);
    estimated.ifPresent(
        whole ->
            sections.add(
                Section.of(
                    withEstimates(whole), List.of(), AttributionTable.of(whole, List.of()))));
    if (!shownFamilies.isEmpty()) {
      sections.add(
          Section.of(
              "Shares by family",
              List.of(),
              AttributionTable.byFamily(attribution, shownFamilies)));
    }
    sections.add(measurements.appendix(charts));
    return sections;
  }
}
