package prunelab.reports.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import prunelab.reports.analysis.Analysis;
import prunelab.reports.charts.ChartFile;
import prunelab.reports.claims.Judgement;
import prunelab.reports.folder.Erratum;
import prunelab.reports.folder.RunInfo;
import prunelab.reports.folder.Suite;
import prunelab.reports.stats.Summary;

/**
 * All that the page shows, in its order.
 *
 * @param unfinished how much of the run is missing, or empty
 * @param faults a sentence for each config that was wrong or crashed
 * @param figures the charts of the whole run
 * @param claims null for a run without claims
 * @param run null for a folder without {@code run.json}
 */
public record Page(
    String title,
    String unfinished,
    List<String> faults,
    List<Headline> headlines,
    List<Picture> figures,
    @Nullable ClaimsSection claims,
    @Nullable AblationSection ablation,
    List<SuiteSection> suites,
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

  public static byte[] html(Analysis analysis, List<ChartFile> charts) throws IOException {
    String html =
        Mustache.compiler()
            .emptyStringIsFalse(true)
            .withLoader(Page::template)
            .compile(template("page.html"))
            .execute(of(analysis, charts));
    return html.getBytes(UTF_8);
  }

  private static Page of(Analysis analysis, List<ChartFile> charts) {
    List<Summary> summaries = analysis.summaries();
    List<Judgement> judgements = analysis.judgements();

    List<SuiteSection> suites = new ArrayList<>();
    for (Summary summary : summaries) {
      String name = summary.suite().name();
      Optional<Suite> planned = analysis.info().flatMap(info -> info.plan().suite(name));
      suites.add(SuiteSection.of(summary, planned, Picture.ofSuite(name, charts)));
    }
    boolean sweep = judgements.isEmpty();
    return new Page(
        sweep ? sweepTitle(summaries) : "Do the posts’ claims hold?",
        analysis.unfinished().orElse(""),
        Faults.of(analysis.results()),
        sweep
            ? analysis
                .attribution()
                .map(AblationSection::headline)
                .map(List::of)
                .orElseGet(() -> summaries.stream().map(SweepHeadline::of).toList())
            : List.of(ClaimsHeadline.of(judgements)),
        Picture.ofSuite("", charts),
        sweep ? null : ClaimsSection.of(judgements),
        analysis.attribution().map(AblationSection::of).orElse(null),
        suites,
        analysis.info().map(RunInfo::errata).orElse(List.of()),
        analysis.info().map(RunSection::of).orElse(null));
  }

  boolean hasFaults() {
    return !faults.isEmpty();
  }

  boolean hasErrata() {
    return !errata.isEmpty();
  }

  boolean hasSeveralHeadlines() {
    return headlines.size() > 1;
  }

  private static String sweepTitle(List<Summary> summaries) {
    return "What pruning is worth"
        + (summaries.size() == 1 ? ": " + summaries.get(0).suite().name() : "");
  }

  private static Reader template(String name) throws IOException {
    try (InputStream in = Objects.requireNonNull(Page.class.getResourceAsStream(name), name)) {
      return new StringReader(new String(in.readAllBytes(), UTF_8));
    }
  }
}
