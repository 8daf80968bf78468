package prunelab.reports;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import prunelab.reports.analysis.Analysis;
import prunelab.reports.charts.Charts;
import prunelab.reports.folder.RunFolder;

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
    Charts.write(analysis, folder.directory().resolve("charts"), options.svg());
    return SummaryTable.of(analysis.results());
  }
}
