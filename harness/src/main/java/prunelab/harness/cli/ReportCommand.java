package prunelab.harness.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import prunelab.reports.folder.RunFolder;

@Command(
    description = "Writes a run's report again, from its folder alone.",
    footer = "%nExample: prunelab report reports/published --svg")
final class ReportCommand implements Callable<Integer> {
  @Parameters(paramLabel = "DIR", description = "A folder with a results.csv.")
  private Path directory = Path.of("");

  @Mixin private final ReportOptions options = new ReportOptions();

  @Override
  public Integer call() throws IOException {
    options.report(new RunFolder(directory));
    return Main.DONE;
  }
}
