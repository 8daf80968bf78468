package prunelab.harness.cli;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import prunelab.reports.Report;
import prunelab.reports.drawing.Fallback;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.View;

/** How a folder is reported. */
final class ReportOptions {
  @Option(
      names = "--baseline",
      paramLabel = "C",
      description = "The config that speed-ups refer to (default: the first).")
  @Nullable String baseline;

  @Option(
      names = "--measure",
      paramLabel = "M",
      description =
          "nodes, time, memory or the name of a counter (default: nodes, and time where it was measured).")
  @Nullable String measure;

  @Option(
      names = "--shift",
      paramLabel = "N",
      converter = Converters.Amount.class,
      description =
          "Added to each cost before a ratio is taken; milliseconds with --measure time (default: 100 for nodes and our own counters, else 0).")
  private @Nullable Double shift;

  @Option(names = "--svg", description = "Write each chart as SVG too.")
  boolean svg;

  View view() {
    return new View(baseline, measure, shift);
  }

  /** Writes the report, and shows its table. */
  void report(RunFolder folder) throws IOException {
    report(folder, new Report.Options(view(), svg));
  }

  static void report(RunFolder folder, Report.Options options) throws IOException {
    System.out.print(Report.write(folder, options));
    Fallback.warning().ifPresent(System.err::println);
    System.err.println("The report is " + folder.directory().resolve("index.html"));
  }
}
