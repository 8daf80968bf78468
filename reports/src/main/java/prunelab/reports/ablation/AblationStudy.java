package prunelab.reports.ablation;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import prunelab.reports.drawing.Chart;
import prunelab.reports.drawing.ChartFile;
import prunelab.reports.page.Headline;
import prunelab.reports.page.Templates;
import prunelab.reports.study.Analysis;
import prunelab.reports.study.Study;
import prunelab.reports.sweep.SweepStudy;

/** What each technique is worth between two configs. */
public record AblationStudy(Attribution attribution, SweepStudy measurements) implements Study {
  public static final String CSV = "attribution.csv";

  /** Empty until the folder has an ablation, and some instance has run under every subset. */
  public static Optional<AblationStudy> of(Analysis analysis) {
    return analysis
        .info()
        .map(info -> info.plan().ablation())
        .flatMap(
            ablation ->
                analysis.results().suites().stream()
                    .findFirst()
                    .flatMap(suite -> Attribution.of(ablation, suite)))
        .map(attribution -> new AblationStudy(attribution, new SweepStudy(analysis)));
  }

  /** Whether a table of this name is the study's. */
  public static boolean writes(String name) {
    return name.equals(CSV);
  }

  @Override
  public String title() {
    return measurements.title();
  }

  @Override
  public String text() {
    return AttributionTable.text(attribution);
  }

  @Override
  public Map<String, byte[]> tables() throws IOException {
    Map<String, byte[]> tables = new HashMap<>(measurements.tables());
    tables.put(CSV, AttributionTable.csv(attribution));
    return tables;
  }

  @Override
  public List<Chart> charts() {
    // Hundreds of subsets would only clutter the usual charts.
    return List.of(
        Chart.ofRun("attribution", AblationCharts.credits(attribution)),
        Chart.ofRun("pairs", AblationCharts.pairs(attribution)));
  }

  @Override
  public List<Headline> headlines() {
    return List.of(AblationSection.headline(attribution));
  }

  @Override
  public String html(List<ChartFile> charts) throws IOException {
    return Templates.fill("ablation.html", AblationSection.of(attribution))
        + measurements.html(charts);
  }
}
