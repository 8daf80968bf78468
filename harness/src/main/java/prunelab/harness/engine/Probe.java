package prunelab.harness.engine;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import prunelab.harness.backend.Description;
import prunelab.harness.backend.Runners;
import prunelab.harness.backend.Solver;
import prunelab.harness.runner.Case;
import prunelab.harness.runner.Heartbeat;
import prunelab.harness.runner.Outputs;
import prunelab.harness.runner.Result;
import prunelab.reports.folder.Answers;
import prunelab.reports.folder.Cost;
import prunelab.reports.folder.LongAnswers;
import prunelab.reports.folder.Plan;
import prunelab.reports.folder.PlanChange;
import prunelab.reports.folder.Row;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.RunInfo;
import prunelab.reports.folder.Status;
import prunelab.reports.folder.Suite;

/**
 * Finds changes to a program that no digest shows, such as one to a module that its script imports.
 * It repeats the cheapest stored run of each config.
 */
final class Probe {
  /** So many fresh runs must agree, or the difference is the program's own noise. */
  private static final int RUNS_THAT_AGREE = 3;

  private Probe() {}

  /** What has changed, in words, for each config. */
  static Map<PlanChange.Key, String> changes(Agenda agenda, RunFolder folder) throws IOException {
    Map<PlanChange.Key, String> changes = new LinkedHashMap<>();
    Plan stored = folder.info().map(RunInfo::plan).orElse(null);
    for (Experiment experiment : agenda.experiments()) {
      Optional<Suite> suite =
          Optional.ofNullable(stored).flatMap(plan -> plan.suite(experiment.name()));
      if (suite.isEmpty() || experiment.programs().isEmpty()) {
        continue;
      }
      Map<String, List<Row>> cheapest = cheapestRuns(experiment, folder);
      try (Runners fresh = experiment.coldRunners(1, null);
          Runners kept =
              experiment.coldRunners(1, new Outputs(folder.directory().resolve(Outputs.FOLDER)));
          Heartbeat unused = new Heartbeat(() -> "repeating a stored run of each config")) {
        for (List<Solver> configs : experiment.programs()) {
          configs.stream()
              .filter(solver -> cheapest.containsKey(solver.name()))
              .flatMap(
                  solver -> {
                    List<Row> rows = requireNonNull(cheapest.get(solver.name()));
                    Case input =
                        experiment
                            .instances()
                            .get(experiment.instances().indexOf(rows.get(0).origin().instance()))
                            .input();
                    Map<String, String> code = solver.backend().code(solver.config());
                    boolean readAnew =
                        suite
                            .get()
                            .config(solver.name())
                            .map(config -> config.code().get(Suite.Config.READING))
                            .filter(old -> !old.equals(code.get(Suite.Config.READING)))
                            .isPresent();
                    List<Result> old =
                        readAnew
                            ? List.of(kept.run(solver, input, experiment.limits()))
                            : rows.stream()
                                .map(
                                    row ->
                                        Result.solved(
                                            LongAnswers.whole(row.answer(), folder),
                                            "",
                                            row.cost()))
                                .toList();
                    return difference(
                        solver, old, () -> fresh.run(solver, input, experiment.limits()))
                        .map(what -> "the " + what + " of " + solver.name() + " on " + input.name())
                        .stream();
                  })
              .findFirst()
              .ifPresent(
                  change ->
                      configs.forEach(
                          solver ->
                              changes.put(
                                  new PlanChange.Key(experiment.name(), solver.name()), change)));
        }
      }
    }
    return changes;
  }

  /** For each config, its finished repeats on one instance that the experiment still has. */
  private static Map<String, List<Row>> cheapestRuns(Experiment experiment, RunFolder folder)
      throws IOException {
    Map<String, List<Row>> cheapest = new HashMap<>();
    folder.forEachWholeRow(
        row -> {
          if (row.suite().equals(experiment.name())
              && (row.status() == Status.SOLVED || row.status() == Status.WRONG)
              && experiment.instances().indexOf(row.origin().instance()) >= 0) {
            List<Row> known = cheapest.get(row.config());
            if (known != null && known.get(0).origin().instance().equals(row.origin().instance())) {
              known.add(row);
            } else if (row.repeat() == 1
                && (known == null || row.cost().timeMs() < known.get(0).cost().timeMs())) {
              cheapest.put(row.config(), new ArrayList<>(List.of(row)));
            }
          }
        });
    return cheapest;
  }

  /**
   * The answer or a count, if the old runs all had one value of it, and the new ones have another.
   */
  private static Optional<String> difference(
      Solver solver, List<Result> old, Supplier<Result> run) {
    Description description = solver.backend().description();
    BiPredicate<String, String> same =
        (one, other) ->
            Answers.same(one, other, description.tolerance()) || Answers.mayBeEqual(one, other);
    List<Result> fresh = new ArrayList<>(List.of(run.get()));
    Map<String, Function<Result, String>> facts =
        new LinkedHashMap<>(Map.of("answer", Result::answer));
    description.counters().stream()
        .filter(
            name -> !name.equals(Cost.PEAK_BYTES) && !description.higherIsBetter().contains(name))
        .filter(
            name ->
                old.get(0).cost().counters().get(name) instanceof Long
                    && fresh.get(0).cost().counters().get(name) instanceof Long)
        .forEach(
            name ->
                facts.put(
                    "count " + name, result -> String.valueOf(result.cost().counters().get(name))));
    return facts.entrySet().stream()
        .filter(
            fact -> {
              Predicate<List<Result>> steady =
                  runs ->
                      runs.stream()
                          .allMatch(
                              result ->
                                  (result.status() == Status.SOLVED
                                          || result.status() == Status.WRONG)
                                      && same.test(
                                          fact.getValue().apply(result),
                                          fact.getValue().apply(runs.get(0))));
              if (!steady.test(old)
                  || same.test(
                      fact.getValue().apply(old.get(0)), fact.getValue().apply(fresh.get(0)))) {
                return false;
              }
              while (fresh.size() < RUNS_THAT_AGREE) {
                fresh.add(run.get());
              }
              return steady.test(fresh);
            })
        .map(Map.Entry::getKey)
        .findFirst();
  }
}
