package prunelab.reports;

import java.io.IOException;
import prunelab.reports.charts.Charts;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.model.Results;

/** A run's report. It is a function of the folder alone, whatever the row order or the locale. */
public final class Report {
  private Report() {}

  /**
   * Draws {@code charts/*.png}, and returns a table for the terminal.
   *
   * @throws prunelab.reports.folder.BadFolderException for a bad file, or a machine without fonts
   */
  public static String write(RunFolder folder) throws IOException {
    Results results = Results.read(folder);
    Charts.write(results, folder.directory().resolve("charts"));
    return SummaryTable.of(results);
  }
}
