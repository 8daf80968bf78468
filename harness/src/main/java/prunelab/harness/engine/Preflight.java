package prunelab.harness.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Stream;
import prunelab.harness.backend.Runners;
import prunelab.harness.backend.Solver;
import prunelab.harness.runner.Case;
import prunelab.harness.runner.Outputs;
import prunelab.harness.runner.Result;
import prunelab.harness.runner.Stamp;
import prunelab.input.BadInputException;
import prunelab.reports.folder.Evidence;
import prunelab.reports.folder.Ledger;

/**
 * Tries programs before their first row, so that a mistake stops a sweep at its start. The sweep
 * reuses these runs.
 */
final class Preflight {
  private static final int MOST_INSTANCES_UNFINISHED = 3;

  private Preflight() {}

  static void run(Experiment experiment, Ledger ledger, Outputs outputs) {
    List<Solver> tried =
        experiment.programs().stream()
            .filter(
                own ->
                    own.stream()
                        .noneMatch(solver -> ledger.hasRows(experiment.name(), solver.name())))
            .flatMap(own -> Stream.of(own.get(own.size() - 1), own.get(0)))
            .distinct()
            .toList();
    try (Runners runners = experiment.coldRunners(1, outputs)) {
      tried.forEach(solver -> requireWorking(solver, experiment, runners));
      if (experiment.instances().hasAnswerFiles()
          && experiment.solvers().stream()
              .noneMatch(solver -> ledger.hasRows(experiment.name(), solver.name()))) {
        requireNoOldLogs(tried, experiment, runners);
      }
    }
  }

  /** A program that fails on one case may just have a bug. */
  private static void requireWorking(Solver solver, Experiment experiment, Runners runners) {
    int count = experiment.instances().count();
    List<String> faults = new ArrayList<>();
    for (int index : new TreeSet<>(List.of(0, count / 2, count - 1))) {
      Case input = experiment.instances().get(index).input();
      Result result = runners.run(solver, input, experiment.limits());
      if (!result.mayBeSetup()) {
        return;
      }
      faults.add(input.name() + ": " + result.fault());
    }
    throw new BadInputException(
        solver.name()
            + " fails on "
            + (count == 1 ? "" : "each instance that was tried, such as ")
            + faults.get(0)
            + "\n  The command was: "
            + solver.backend().command(solver.config()));
  }

  /** One program that fails every test is a wrong one, unless the files are named as logs are. */
  private static void requireNoOldLogs(List<Solver> tried, Experiment experiment, Runners runners) {
    String example = null;
    int unfinished = 0;
    for (int index = 0; index < experiment.instances().count(); index++) {
      Case input = experiment.instances().get(index).input();
      Stamp answerFile = input.answerFile();
      if (answerFile == null) {
        continue;
      }
      List<Result> finished =
          tried.stream()
              .map(solver -> runners.run(solver, input, experiment.limits()))
              .filter(result -> result.evidence() == Evidence.ANSWER_FILE)
              .toList();
      boolean agreeAgainstIt =
          finished.stream()
              .allMatch(
                  result ->
                      result.isFault()
                          && result.answer().equals(finished.get(0).answer())
                          && (!result.answer().isEmpty()
                              || result.output().equals(finished.get(0).output())));
      if (!agreeAgainstIt || (finished.isEmpty() && ++unfinished == MOST_INSTANCES_UNFINISHED)) {
        return;
      }
      boolean severalSearches =
          tried.stream().anyMatch(solver -> !solver.sameSearchAs(tried.get(0)));
      if (!severalSearches && !answerFile.file().toString().endsWith(".out")) {
        return;
      }
      example =
          example == null && !finished.isEmpty()
              ? input.name() + ": " + finished.get(0).fault()
              : example;
    }
    if (example != null) {
      throw new BadInputException(
          "the configs agree against every answer file, so those are probably old logs; move them away, or mend the program. On "
              + example);
    }
  }
}
