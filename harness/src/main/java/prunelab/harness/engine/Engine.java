package prunelab.harness.engine;

import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import prunelab.harness.backend.Runners;
import prunelab.harness.judge.Judge;
import prunelab.harness.runner.Outputs;
import prunelab.harness.runner.Runner;
import prunelab.reports.folder.Ledger;
import prunelab.reports.folder.OwnFiles;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.Shard;
import prunelab.reports.folder.Suite;
import prunelab.reports.text.Plural;

/** Runs what an opened folder lacks of its experiments. The caller holds the folder's lock. */
public final class Engine {
  /** Each timed config keeps a JVM alive through a pass, so a longer list is split. */
  private static final int MOST_CONFIGS_IN_A_PASS = 16;

  private final List<Experiment> experiments;
  private final RunFolder folder;
  private final int jobs;
  private final FaultFiles faults;
  private final Review review;
  private final Outputs outputs;

  public Engine(List<Experiment> experiments, RunFolder folder, int jobs) throws IOException {
    this.experiments = experiments;
    this.folder = folder;
    this.jobs = jobs;
    OwnFiles files = folder.files();
    faults = new FaultFiles(files);
    boolean anyProgram =
        experiments.stream()
            .flatMap(experiment -> experiment.solvers.stream())
            .anyMatch(solver -> solver.backend().isProcess());
    outputs =
        new Outputs(
            anyProgram ? files.claim(Outputs.FOLDER) : folder.directory().resolve(Outputs.FOLDER));
    review = new Review(folder, experiments);
  }

  /** Returns the ledger of the finished folder. */
  public Ledger run(Ledger opened) throws IOException {
    Shard shard = folder.info().orElseThrow().shard();
    experiments.forEach(experiment -> Preflight.tryOut(experiment, opened, shard, outputs));
    runOpen(opened);
    Ledger finished = opened;
    if (review.run(opened, faults)) {
      finished = Ledger.of(folder, folder.info().orElseThrow());
      runOpen(finished);
    }
    for (Experiment experiment : experiments) {
      if (experiment.estimateEffort > 0) {
        new Estimates(experiment, folder, finished).run(jobs);
      }
    }
    if (outputs.reused() > 0) {
      System.err.println(
          Plural.of(outputs.reused(), "run")
              + " read again from the kept outputs, and not started anew.");
    }
    for (Experiment experiment : experiments) {
      IdleSwitches.of(experiment, folder)
          .forEach(warning -> System.err.println("warning: " + warning));
    }
    return finished;
  }

  private void runOpen(Ledger ledger) throws IOException {
    try (Recorder recorder = new Recorder(folder, ledger, faults)) {
      experiments.forEach(experiment -> run(experiment, recorder));
    }
  }

  private void run(Experiment experiment, Recorder recorder) {
    Suite.Method method = experiment.suite().method();
    int solvers = experiment.solvers.size();
    int width = method.nodesOnly() ? solvers : MOST_CONFIGS_IN_A_PASS;
    try (Runners consulted = new Runners(Runner.Setup.counting(method.memoryLimitBytes()))) {
      Function<Instances.Instance, Judge> judges =
          instance -> {
            Judge judge = experiment.judge(instance.input(), consulted, experiment::sameAnswer);
            review.settled(experiment, instance.index()).ifPresent(judge::hear);
            return judge;
          };
      for (int repeat = 1; repeat <= method.repeats(); repeat++) {
        for (int first = 0; first < solvers; first += width) {
          List<Integer> group =
              IntStream.range(first, Math.min(solvers, first + width)).boxed().toList();
          new Pass(experiment, group, repeat, recorder, judges).run(jobs, outputs);
        }
      }
    }
  }
}
