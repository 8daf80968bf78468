package prunelab.harness.engine;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import prunelab.harness.backend.Backend;
import prunelab.harness.backend.Runners;
import prunelab.harness.backend.Solver;
import prunelab.harness.runner.Case;
import prunelab.harness.runner.Heartbeat;
import prunelab.harness.runner.Outputs;
import prunelab.harness.runner.Result;
import prunelab.harness.runner.Runner;
import prunelab.input.BadInputException;
import prunelab.reports.folder.Ledger;
import prunelab.reports.folder.Shard;
import prunelab.reports.text.Plural;
import prunelab.search.Jobs;

/** Builds programs and tries them, so that one which cannot work stops a sweep at its start. */
public final class Preflight {
  private Preflight() {}

  /** Builds every config. No folder has been touched yet. */
  public static void build(List<Experiment> experiments, int jobs) {
    List<Solver> solvers =
        experiments.stream().flatMap(experiment -> experiment.solvers.stream()).toList();
    AtomicInteger left = new AtomicInteger(solvers.size());
    try (Heartbeat unused =
        new Heartbeat(() -> Plural.of(left.get(), "config") + " still to build")) {
      Jobs.each(
          jobs,
          solvers,
          solver -> {
            left.decrementAndGet();
            solver.backend().prepare(solver.config());
          });
    }
  }

  /**
   * Tries the first and last config of each program that has no rows yet. The sweep reuses those
   * runs.
   */
  static void tryOut(Experiment experiment, Ledger ledger, Shard shard, Outputs outputs) {
    int first = shard.number() - 1;
    if (first >= experiment.instances.count()) {
      return;
    }
    List<Solver> solvers = experiment.solvers;
    try (Runners runners =
        new Runners(
            new Runner.Setup(
                experiment.suite().method().memoryLimitBytes(), 1, List.of(), outputs))) {
      for (Backend backend :
          solvers.stream().map(Solver::backend).distinct().filter(Backend::isProcess).toList()) {
        List<Solver> own =
            solvers.stream().filter(solver -> solver.backend().equals(backend)).toList();
        if (own.stream().noneMatch(solver -> ledger.hasRows(experiment.suite(), solver.name()))) {
          Case input = experiment.instances.get(first).input();
          for (Solver solver : Stream.of(own.get(own.size() - 1), own.get(0)).distinct().toList()) {
            Result result = runners.run(solver, input, experiment.limits());
            if (backend.isUnusable(result)) {
              throw new BadInputException(
                  solver.name()
                      + " fails on the first instance, "
                      + input.name()
                      + ": "
                      + result.fault()
                      + "\n  The command was: "
                      + backend.command(solver.config()));
            }
          }
        }
      }
    }
  }
}
