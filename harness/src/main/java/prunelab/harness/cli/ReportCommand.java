package prunelab.harness.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import prunelab.harness.runner.Scratch;
import prunelab.input.BadInputException;
import prunelab.reports.Report;
import prunelab.reports.drawing.Styling;
import prunelab.reports.export.Markup;
import prunelab.reports.folder.BadFolderException;
import prunelab.reports.folder.RunFolder;

@Command(
    description = "Writes a run's report again, from its folder alone.",
    footer = "%nExample: prunelab report reports/published --svg")
final class ReportCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "DIR",
      description = "A folder with a results.csv, or a CSV file from elsewhere.")
  private Path directory = Path.of("");

  @Mixin private final ReportOptions options = new ReportOptions();

  @Option(
      names = "--configs",
      split = ",",
      paramLabel = "C",
      description = "Show only these configs and ranges (L01..L04) of a sweep, in this order.")
  private List<String> configs = new ArrayList<>();

  @Option(
      names = "--format",
      paramLabel = "md|tex",
      description = "Print the main tables as Markdown or LaTeX, and write no file.")
  private @Nullable Markup format;

  @Mixin private final ChartOptions charts = new ChartOptions();

  @Override
  public Integer call() throws IOException {
    RunFolder folder =
        Files.isRegularFile(directory) ? folderOf(directory) : new RunFolder(directory);
    Report.Options chosen =
        new Report.Options(options.view(), options.svg, configs, charts.styling());
    if (format == null) {
      ReportOptions.report(folder, chosen);
    } else if (chosen.svg() || !chosen.styling().equals(Styling.NONE)) {
      throw new BadInputException(
          "--format prints tables and draws nothing; give the options for charts in a command of their own");
    } else {
      // A document is UTF-8, whatever the terminal is.
      System.out.writeBytes(Report.export(folder, chosen, format).getBytes(StandardCharsets.UTF_8));
      System.out.flush();
    }
    return Main.DONE;
  }

  /** A report needs a folder, so a file from elsewhere is copied into a new one. */
  private RunFolder folderOf(Path file) throws IOException {
    if (file.endsWith(RunFolder.RESULTS)) {
      return new RunFolder(requireNonNull(file.toAbsolutePath().getParent()));
    }
    RunFolder folder =
        format == null ? new OutOption().folder("report") : new RunFolder(Scratch.folder());
    Files.copy(file, folder.results());
    Files.writeString(folder.results(), "\n", StandardOpenOption.APPEND);
    try {
      folder.forEachRow(row -> {});
    } catch (BadFolderException fault) {
      FileUtils.deleteDirectory(folder.directory().toFile());
      throw new BadFolderException(
          String.valueOf(fault.getMessage()).replace(folder.results().toString(), file.toString()));
    }
    return folder;
  }
}
