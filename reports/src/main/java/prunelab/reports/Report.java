package prunelab.reports;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import prunelab.reports.analysis.Analysis;
import prunelab.reports.charts.ChartFile;
import prunelab.reports.charts.Charts;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.page.Page;
import prunelab.reports.tables.AttributionTable;
import prunelab.reports.tables.ClaimsCsv;
import prunelab.reports.tables.ClaimsTable;
import prunelab.reports.tables.SummaryCsv;
import prunelab.reports.tables.SummaryTable;

/** A run's report. It is a function of the folder alone, whatever the row order or the locale. */
public final class Report {
  private Report() {}

  /**
   * What the user may choose about a report.
   *
   * @param baseline the config that speed-ups refer to, or null for the run's own
   * @param svg whether each chart is also written as SVG
   */
  public record Options(@Nullable String baseline, boolean svg) {
    public static final Options DEFAULT = new Options(null, false);
  }

  /**
   * Writes the report's files, and returns a table for the terminal.
   *
   * @throws prunelab.reports.folder.BadFolderException for a bad file, or a machine without fonts
   */
  public static String write(RunFolder folder, Options options) throws IOException {
    Analysis analysis = Analysis.of(folder, options.baseline());
    Path directory = folder.directory();
    // The figures come first, so that a machine without fonts still gets them.
    SummaryCsv.write(analysis.summaries(), directory.resolve("summary.csv"));
    ClaimsCsv.write(analysis.judgements(), directory.resolve("claims.csv"));
    AttributionTable.write(analysis.attribution(), directory.resolve("attribution.csv"));
    List<ChartFile> charts = Charts.write(analysis, directory.resolve("charts"), options.svg());
    Page.write(analysis, charts, directory.resolve("index.html"));
    if (analysis.attribution().isPresent()) {
      return AttributionTable.text(analysis.attribution().get());
    }
    return analysis.judgements().isEmpty()
        ? SummaryTable.of(analysis.summaries())
        : ClaimsTable.of(analysis.judgements());
  }
}
