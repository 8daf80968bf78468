package prunelab.reports.study;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import prunelab.reports.drawing.ChartFile;
import prunelab.reports.folder.Erratum;
import prunelab.reports.folder.RunInfo;
import prunelab.reports.page.Headline;
import prunelab.reports.page.Section;
import prunelab.reports.page.Templates;

/**
 * All that the page shows, in its order.
 *
 * @param unfinished how much of the run is missing, or empty
 * @param faults a sentence for each config that was wrong or crashed
 * @param run null for a folder without {@code run.json}
 */
public record Page(
    String title,
    String unfinished,
    List<String> twins,
    List<String> faults,
    List<Headline> headlines,
    List<Section> sections,
    List<RuleSection> rules,
    List<Erratum> errata,
    @Nullable RunSection run) {

  /** Every release has had this line in its pages, after the style sheet. */
  private static final String BRAND = "<p class=\"brand\">prunelab</p>";

  private static final int BYTES_BEFORE_BRAND = 1 << 16;

  /** Whether the file is evidently a page of prunelab's. */
  public static boolean isPage(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(BYTES_BEFORE_BRAND), UTF_8).contains(BRAND);
    }
  }

  /** A study's page. */
  public static byte[] html(Analysis analysis, Study study, List<ChartFile> charts)
      throws IOException {
    Page page =
        new Page(
            study.title(),
            analysis.results().progress().warning("This run").orElse(""),
            analysis.twins(),
            FaultSentences.of(analysis.results()),
            study.headlines(),
            study.sections(charts),
            analysis.info().map(info -> RuleSection.of(info.plan())).orElse(List.of()),
            analysis.info().map(RunInfo::errata).orElse(List.of()),
            analysis.info().map(RunSection::of).orElse(null));
    return Templates.fill("page.html", page).getBytes(UTF_8);
  }

  boolean hasFaults() {
    return !faults.isEmpty();
  }

  boolean hasRules() {
    return !rules.isEmpty();
  }

  boolean hasErrata() {
    return !errata.isEmpty();
  }
}
