package prunelab.harness.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import prunelab.reports.compare.Comparison;
import prunelab.reports.folder.RunFolder;

@Command(
    description =
        "Pairs the runs of two folders, and shows what has changed. Exits with 1 on a regression, and with 2 if a run is unfinished.",
    footer = "%nExample: prunelab compare runs/before runs/after")
final class CompareCommand implements Callable<Integer> {
  @Parameters(index = "0", paramLabel = "OLD", description = "The folder of the earlier run.")
  private Path before = Path.of("");

  @Parameters(index = "1", paramLabel = "NEW", description = "The folder of the later run.")
  private Path after = Path.of("");

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "A folder for the comparison as a page (default: nothing is written).")
  private @Nullable Path out;

  @Override
  public Integer call() throws IOException {
    Comparison comparison = Comparison.of(new RunFolder(before), new RunFolder(after));
    System.out.print(comparison.text());
    if (out != null) {
      System.err.println("The report is " + comparison.writePage(out));
    }
    return comparison.regressions().isEmpty() && comparison.unfinished()
        ? Main.BAD_INPUT
        : Main.statusAfter(comparison.regressions().size());
  }
}
