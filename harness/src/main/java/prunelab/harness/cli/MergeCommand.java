package prunelab.harness.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import prunelab.harness.cluster.Merge;
import prunelab.reports.folder.RunFolder;

@Command(
    description = "Joins the folders of a sweep's shards into one, and reports it.",
    footer = "%nExample: prunelab merge part1 part2 --out whole")
final class MergeCommand implements Callable<Integer> {
  @Parameters(arity = "1..*", paramLabel = "DIR", description = "The folder of each shard.")
  private List<Path> directories = new ArrayList<>();

  @Mixin private final OutOption out = new OutOption();
  @Mixin private final ReportOptions report = new ReportOptions();

  @Override
  public Integer call() throws IOException {
    Merge merge = new Merge(directories.stream().map(RunFolder::new).toList());
    RunFolder folder = out.folder("merge");
    long faults = merge.into(folder);
    report.report(folder);
    return Main.statusAfter(faults);
  }
}
