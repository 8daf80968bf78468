package prunelab.reports.claims;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import prunelab.reports.drawing.Chart;
import prunelab.reports.drawing.ChartFile;
import prunelab.reports.folder.RunInfo;
import prunelab.reports.page.Headline;
import prunelab.reports.page.Templates;
import prunelab.reports.study.Analysis;
import prunelab.reports.study.Study;
import prunelab.reports.sweep.SweepStudy;

/** Whether the claims of a run's plan hold. */
public final class ClaimsStudy implements Study {
  public static final String CSV = "claims.csv";

  private final List<Judgement> judgements;
  private final SweepStudy measurements;

  private ClaimsStudy(Analysis analysis, RunInfo info) {
    judgements =
        info.plan().claims().stream()
            .map(claim -> Judgement.of(claim, analysis.results()))
            .toList();
    measurements = new SweepStudy(analysis);
  }

  /** Empty for a folder without claims. */
  public static Optional<ClaimsStudy> of(Analysis analysis) {
    return analysis
        .info()
        .filter(info -> !info.plan().claims().isEmpty())
        .map(info -> new ClaimsStudy(analysis, info));
  }

  /** Whether a table of this name is the study's. */
  public static boolean writes(String name) {
    return name.equals(CSV);
  }

  @Override
  public String title() {
    return "Do the claims hold?";
  }

  @Override
  public String text() {
    return ClaimsTable.of(judgements);
  }

  @Override
  public Map<String, byte[]> tables() throws IOException {
    Map<String, byte[]> tables = new HashMap<>(measurements.tables());
    tables.put(CSV, ClaimsCsv.of(judgements));
    return tables;
  }

  @Override
  public List<Chart> charts() {
    return Stream.concat(
            Stream.of(Chart.ofRun("claims", ClaimsChart.draw(judgements))),
            measurements.fewCharts().stream())
        .toList();
  }

  @Override
  public List<Headline> headlines() {
    return List.of(ClaimsHeadline.of(judgements));
  }

  @Override
  public String html(List<ChartFile> charts) throws IOException {
    return Templates.fill("claims.html", ClaimsSection.of(judgements))
        + measurements.appendix(charts);
  }
}
