package prunelab.harness.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import prunelab.harness.cluster.Slurm;
import prunelab.harness.engine.Agenda;
import prunelab.harness.engine.Engine;
import prunelab.harness.engine.Planner;
import prunelab.input.BadInputException;
import prunelab.input.Names;
import prunelab.reports.folder.Plan;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.RunInfo;
import prunelab.reports.folder.Shard;
import prunelab.reports.folder.Suite;

/** How and where experiments run. None of this changes which rows a whole run gives. */
final class RunOptions {
  private static final int DEFAULT_SHARDS = 8;

  @Option(
      names = "--jobs",
      paramLabel = "N",
      converter = Converters.JobCount.class,
      description = "Runs at a time (default: half the cores, from 2 to 8; 1 in a Slurm task).")
  private @Nullable Integer jobs;

  @Option(names = "--redo", description = "Replace the folder's rows whose code has changed since.")
  private boolean redo;

  @Option(
      names = "--shard",
      paramLabel = "I/N",
      converter = Converters.Part.class,
      description = "Run only the I-th of N parts, for `prunelab merge` to join.")
  private Shard shard = Shard.WHOLE;

  @Option(names = "--slurm", description = "Run as a Slurm job array, wait, merge and report.")
  private boolean slurm;

  @Option(
      names = "--shards",
      paramLabel = "N",
      converter = Converters.Count.class,
      description = "The tasks of the array (default: " + DEFAULT_SHARDS + ").")
  private @Nullable Integer shards;

  @Option(
      names = "--sbatch",
      paramLabel = "OPTION",
      description = "An option for sbatch, such as --sbatch=--partition=long.")
  private List<String> sbatchOptions = new ArrayList<>();

  /** An array task runs the user's own command with these two added. */
  @Option(names = "--task-of", hidden = true)
  private @Nullable Path taskOf;

  @Option(names = "--task", hidden = true, converter = Converters.Part.class)
  private Shard task = Shard.WHOLE;

  @Mixin private final OutOption out = new OutOption();
  @Mixin private final ReportOptions report = new ReportOptions();

  @Spec(Spec.Target.MIXEE)
  private @Nullable CommandSpec command;

  /** Runs and reports an agenda, and returns the exit status. The label names a new folder. */
  int sweep(String label, Agenda agenda, Planner planner) throws IOException {
    return Main.statusAfter(swept(label, agenda, planner).faults());
  }

  /** Whether other commands run some of the plan. */
  boolean isInParts() {
    return slurm || taskOf != null || !shard.equals(Shard.WHOLE);
  }

  Engine.Swept swept(String label, Agenda agenda, Planner planner) throws IOException {
    validate(agenda.plan());
    List<String> words =
        requireNonNull(command).root().commandLine().getParseResult().expandedArgs();
    Path whole = taskOf;
    if (whole != null) {
      // A task must not take code that has changed while it waited for the code that was submitted.
      return Engine.sweep(
          agenda,
          () -> Slurm.shardFolder(whole, task),
          new Engine.Options(words, report.view(), jobs(), false, task, null, planner));
    }
    Engine.Swept swept =
        Engine.sweep(
            agenda,
            () -> out.folder(label),
            new Engine.Options(
                words,
                report.view(),
                jobs(),
                redo,
                shard,
                slurm
                    ? folder ->
                        new Slurm(
                            folder,
                            requireNonNullElse(shards, DEFAULT_SHARDS),
                            words,
                            sbatchOptions)
                    : null,
                planner));
    report.report(swept.folder());
    return swept;
  }

  @Nullable String measure() {
    return report.measure;
  }

  /** The plan that the named folder has so far. */
  Optional<Plan> earlierPlan() throws IOException {
    return out.named == null
        ? Optional.empty()
        : new RunFolder(out.named).info().map(RunInfo::plan);
  }

  private void validate(Plan plan) {
    if (report.baseline != null) {
      Names.find(
          "baseline",
          report.baseline,
          plan.suites().stream().flatMap(suite -> suite.configs().stream()).toList(),
          Suite.Config::name);
    }
    if (slurm ? !shard.equals(Shard.WHOLE) : shards != null || !sbatchOptions.isEmpty()) {
      throw new BadInputException(
          "expected --shards and --sbatch with --slurm, and --shard without it");
    }
    if (shards != null && shards > Slurm.MOST_SHARDS) {
      throw new BadInputException(
          "--shards: expected at most " + Slurm.MOST_SHARDS + ", found " + shards);
    }
  }

  /** The runs at a time. */
  int jobs() {
    return Objects.requireNonNullElse(jobs, taskOf == null ? defaultJobs() : 1);
  }

  /** On a larger machine, every second processor is likely to share a core and slow its twin. */
  static int defaultJobs() {
    int processors = Runtime.getRuntime().availableProcessors();
    return Math.max(Math.min(processors, 2), Math.min(processors / 2, 8));
  }
}
