package prunelab.harness.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import prunelab.reports.Report;
import prunelab.reports.folder.RunFolder;

@Command(
    description = "Draws a run's report again, from its folder alone.",
    footer = "%nExample: prunelab report reports/published")
final class ReportCommand implements Callable<Integer> {
  @Parameters(paramLabel = "DIR", description = "A folder with a results.csv.")
  private Path directory = Path.of("");

  @Override
  public Integer call() throws IOException {
    report(new RunFolder(directory));
    return Main.DONE;
  }

  static void report(RunFolder folder) throws IOException {
    System.out.print(Report.write(folder, Report.Options.DEFAULT));
    System.err.println("Results and charts are in " + folder.directory());
  }
}
