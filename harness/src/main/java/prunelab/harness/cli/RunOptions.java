package prunelab.harness.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import prunelab.harness.sweep.Experiment;
import prunelab.harness.sweep.Sweep;
import prunelab.reports.folder.RunFolder;

/** How and where experiments run. None of this changes which rows they give. */
final class RunOptions {
  @Option(
      names = "--jobs",
      paramLabel = "N",
      converter = Units.JobCount.class,
      description = "Runs at a time (default: the cores, but at most half of them beyond two).")
  private int jobs = defaultJobs(Runtime.getRuntime().availableProcessors());

  @Mixin final OutOption out = new OutOption();

  @Spec(Spec.Target.MIXEE)
  private @Nullable CommandSpec command;

  /** On a larger machine, every second processor is likely to share a core and slow its twin. */
  private static int defaultJobs(int processors) {
    return Math.max(Math.min(processors, 2), Math.min(processors / 2, 8));
  }

  /** Runs the experiments, and returns the exit status. */
  int sweep(List<Experiment> experiments, RunFolder folder) throws IOException {
    List<String> words =
        requireNonNull(command).root().commandLine().getParseResult().expandedArgs();
    return Sweep.run(experiments, folder, jobs, words) ? Main.DONE : Main.FAULT;
  }
}
