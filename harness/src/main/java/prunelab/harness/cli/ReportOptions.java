package prunelab.harness.cli;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import prunelab.reports.Report;
import prunelab.reports.folder.RunFolder;

/** How a folder is reported. */
final class ReportOptions {
  @Option(
      names = "--baseline",
      paramLabel = "C",
      description = "The config that speed-ups refer to (default: the first).")
  @Nullable String baseline;

  @Option(names = "--svg", description = "Write each chart as SVG too.")
  private boolean svg;

  /** Writes the report, and shows its table. */
  void report(RunFolder folder) throws IOException {
    System.out.print(Report.write(folder, new Report.Options(baseline, svg)));
    System.err.println("The report is " + folder.directory().resolve("index.html"));
  }
}
