package prunelab.harness.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import prunelab.harness.claims.Errata;
import prunelab.harness.sweep.Experiment;
import prunelab.harness.sweep.Provenance;
import prunelab.harness.sweep.Sweep;
import prunelab.input.Names;
import prunelab.reports.folder.Claim;
import prunelab.reports.folder.Plan;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.Suite;

/** How and where experiments run. None of this changes which rows they give. */
final class RunOptions {
  @Option(
      names = "--jobs",
      paramLabel = "N",
      converter = Units.JobCount.class,
      description = "Runs at a time (default: the cores, but at most half of them beyond two).")
  private int jobs = defaultJobs(Runtime.getRuntime().availableProcessors());

  @Mixin private final OutOption out = new OutOption();
  @Mixin private final ReportOptions report = new ReportOptions();

  @Spec(Spec.Target.MIXEE)
  private @Nullable CommandSpec command;

  /** On a larger machine, every second processor is likely to share a core and slow its twin. */
  private static int defaultJobs(int processors) {
    return Math.max(Math.min(processors, 2), Math.min(processors / 2, 8));
  }

  /**
   * Runs and reports the experiments, and returns the exit status. The label names a new folder.
   */
  int sweep(String label, List<Experiment> experiments, List<Claim> claims) throws IOException {
    Plan plan = new Plan(experiments.stream().map(Experiment::suite).toList(), claims);
    if (report.baseline != null) {
      Names.find(
          "baseline",
          report.baseline,
          plan.suites().stream().flatMap(suite -> suite.configs().stream()).toList(),
          Suite.Entrant::name);
    }
    List<String> words =
        requireNonNull(command).root().commandLine().getParseResult().expandedArgs();
    RunFolder folder = out.folder(label);
    boolean sound =
        Sweep.run(
            experiments,
            Provenance.of(words, plan, report.baseline, Errata.of(plan)),
            folder,
            jobs);
    report.report(folder);
    return sound ? Main.DONE : Main.FAULT;
  }
}
