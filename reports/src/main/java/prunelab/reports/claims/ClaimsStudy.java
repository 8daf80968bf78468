package prunelab.reports.claims;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import prunelab.reports.drawing.Chart;
import prunelab.reports.drawing.ChartFile;
import prunelab.reports.folder.Plan;
import prunelab.reports.folder.RunInfo;
import prunelab.reports.page.Exhibit;
import prunelab.reports.page.Headline;
import prunelab.reports.page.Section;
import prunelab.reports.stats.Need;
import prunelab.reports.study.Analysis;
import prunelab.reports.study.Study;
import prunelab.reports.sweep.SweepStudy;

/** Whether the claims of a run's plan hold. */
public final class ClaimsStudy implements Study {
  public static final String CSV = "claims.csv";

  private final List<Judgement> judgements;
  private final List<LadderResults> ladders;
  private final Analysis analysis;
  private final ClaimRows rows;
  private @Nullable SweepStudy measurements;

  private ClaimsStudy(Analysis analysis, Plan plan) {
    this.analysis = analysis;
    rows = new ClaimRows(plan, analysis.results());
    judgements = plan.claims().stream().map(claim -> Judgement.of(claim, rows)).toList();
    ladders =
        plan.ladders().stream().flatMap(ladder -> LadderResults.of(ladder, rows).stream()).toList();
  }

  /** A round needs only the verdicts. */
  private SweepStudy measurements() {
    if (measurements == null) {
      measurements = new SweepStudy(analysis);
    }
    return measurements;
  }

  public boolean hasContradiction() {
    return judgements.stream().anyMatch(judgement -> judgement.verdict() == Verdict.CONTRADICTED);
  }

  @Override
  public List<Need> needs(double precision) {
    return judgements.stream().flatMap(judgement -> judgement.need().stream()).toList();
  }

  /** Empty for a folder without claims. */
  public static Optional<ClaimsStudy> of(Analysis analysis) {
    return analysis
        .info()
        .map(RunInfo::plan)
        .filter(plan -> !plan.claims().isEmpty())
        .map(plan -> new ClaimsStudy(analysis, plan));
  }

  /** Whether a table of this name is the study's. */
  public static boolean writes(String name) {
    return name.equals(CSV) || name.equals(LadderResults.CSV);
  }

  @Override
  public String title() {
    return "Do the claims hold?";
  }

  @Override
  public List<Exhibit> briefs() {
    return List.of(ClaimsTable.of(judgements));
  }

  /** Each claim gets its line. */
  @Override
  public int mostLines() {
    return Integer.MAX_VALUE;
  }

  @Override
  public Map<String, byte[]> tables() throws IOException {
    Map<String, byte[]> tables = new HashMap<>(measurements().tables());
    tables.put(CSV, ClaimsTable.columns(judgements).csv(judgements));
    if (!ladders.isEmpty()) {
      tables.put(LadderResults.CSV, LadderResults.csv(ladders));
    }
    return tables;
  }

  @Override
  public List<Chart> charts() {
    List<Chart> charts = new ArrayList<>();
    charts.addAll(GainCharts.byHardness(judgements, rows));
    ladders.forEach(ladder -> charts.add(LadderChart.draw(ladder)));
    charts.addAll(GainCharts.bySize(judgements, rows));
    // One claim would be a chart of one dot.
    if (judgements.size() > 1) {
      charts.add(Chart.ofRun("claims", ClaimsChart.draw(judgements)));
    }
    charts.addAll(measurements().fewCharts());
    return charts;
  }

  @Override
  public List<Headline> headlines() {
    return List.of(ClaimsHeadline.of(judgements, rows.plan()));
  }

  @Override
  public List<Section> sections(List<ChartFile> charts) {
    List<Section> sections =
        new ArrayList<>(List.of(Section.of("Verdicts", List.of(), ClaimsTable.of(judgements))));
    Section.ofCharts(charts).forEach(sections::add);
    ladders.forEach(ladder -> sections.add(ladder.section()));
    sections.add(
        Section.of("Claim by claim", List.of(), null)
            .with(
                List.of(),
                judgements.stream()
                    .map(
                        judgement ->
                            ClaimCard.of(judgement, ClaimsTable.anchor(judgement, judgements)))
                    .toList()));
    sections.add(measurements().appendix(charts));
    return sections;
  }
}
