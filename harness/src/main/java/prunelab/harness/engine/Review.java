package prunelab.harness.engine;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import prunelab.harness.backend.Runners;
import prunelab.harness.backend.Solver;
import prunelab.harness.judge.Judge;
import prunelab.harness.runner.Runner;
import prunelab.reports.folder.Answers;
import prunelab.reports.folder.Ledger;
import prunelab.reports.folder.Row;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.Status;

/**
 * Judges again each instance whose solved rows disagree. A row is judged as it is written, but a
 * later answer, perhaps from a config that joins the folder weeks on, can overturn that.
 */
final class Review {
  private record Key(String suite, int instance) {}

  private final RunFolder folder;
  private final Map<String, Experiment> experiments = new HashMap<>();
  private final Map<Key, Judge.Answer> settled = new HashMap<>();

  Review(RunFolder folder, List<Experiment> experiments) {
    this.folder = folder;
    experiments.forEach(experiment -> this.experiments.put(experiment.suite().name(), experiment));
  }

  /** The answer that a review has found right, for the judge of a run that is taken again. */
  Optional<Judge.Answer> settled(Experiment experiment, int instance) {
    return Optional.ofNullable(settled.get(new Key(experiment.suite().name(), instance)));
  }

  /**
   * Marks the rows that are wrong after all, and drops those that were blamed wrongly, so that they
   * run again. Tells whether any row has changed.
   */
  boolean run(Ledger ledger, FaultFiles faults) throws IOException {
    Map<Key, List<Row>> disputes = disputes(ledger);
    Map<Row, Optional<Row>> changes = new HashMap<>();
    for (Experiment experiment : experiments.values()) {
      try (Runners runners =
          new Runners(Runner.Setup.counting(experiment.suite().method().memoryLimitBytes()))) {
        for (Map.Entry<Key, List<Row>> dispute : disputes.entrySet()) {
          if (dispute.getKey().suite.equals(experiment.suite().name())) {
            Instances.Instance instance = experiment.instances.get(dispute.getKey().instance);
            Judge judge =
                experiment.judge(
                    instance.input(),
                    runners,
                    (one, other) -> maySayTheSame(experiment, one, other));
            changes.putAll(settle(experiment, instance, dispute.getValue(), judge, faults));
            settled.put(dispute.getKey(), judge.right());
          }
        }
      }
    }
    if (!changes.isEmpty()) {
      folder.rewrite(row -> changes.getOrDefault(row, Optional.of(row)).orElse(null));
    }
    return !changes.isEmpty();
  }

  private static boolean maySayTheSame(Experiment experiment, String one, String other) {
    return experiment.sameAnswer(one, other) || Answers.mayBeEqual(one, other);
  }

  /** The rows of each instance on which solved rows disagree, by repeat. */
  private Map<Key, List<Row>> disputes(Ledger ledger) throws IOException {
    Map<String, String[]> firstAnswers = new HashMap<>();
    experiments.forEach(
        (suite, experiment) -> firstAnswers.put(suite, new String[experiment.instances.count()]));
    Map<Key, List<Row>> disputes = new LinkedHashMap<>();
    folder.forEachRow(
        row -> {
          if (row.status() == Status.SOLVED) {
            String[] first = requireNonNull(firstAnswers.get(row.suite()));
            int instance = ledger.instanceOf(row);
            if (first[instance] == null) {
              first[instance] = row.answer().intern();
            } else if (!maySayTheSame(
                requireNonNull(experiments.get(row.suite())), first[instance], row.answer())) {
              disputes.putIfAbsent(new Key(row.suite(), instance), new ArrayList<>());
            }
          }
        });
    if (!disputes.isEmpty()) {
      folder.forEachRow(
          row ->
              Optional.ofNullable(disputes.get(new Key(row.suite(), ledger.instanceOf(row))))
                  .ifPresent(rows -> rows.add(row)));
      disputes.values().forEach(rows -> rows.sort(Comparator.comparingInt(Row::repeat)));
    }
    return disputes;
  }

  private static Map<Row, Optional<Row>> settle(
      Experiment experiment,
      Instances.Instance instance,
      List<Row> rows,
      Judge judge,
      FaultFiles faults)
      throws IOException {
    Map<String, Solver> solvers =
        experiment.solvers.stream().collect(Collectors.toMap(Solver::name, solver -> solver));
    Function<Row, Judge.Answer> answerOf =
        row -> new Judge.Answer(requireNonNull(solvers.get(row.config())), row.answer());
    for (Row row : rows) {
      if (row.status() == Status.SOLVED) {
        judge.hear(answerOf.apply(row));
        experiment.refereeOf(answerOf.apply(row).solver()).ifPresent(judge::ask);
      }
    }
    Map<Row, Optional<Row>> changes = new HashMap<>();
    Set<String> convicted = new HashSet<>();
    for (Row row : rows) {
      Judge.Answer answer = answerOf.apply(row);
      Optional<String> objection = judge.objection(answer);
      if (convicted.contains(row.config())
          || (row.status() == Status.WRONG && objection.isEmpty())) {
        // A wrong run is not repeated, and an acquitted one needs its repeats.
        changes.put(row, Optional.empty());
      } else if (row.status() == Status.SOLVED && objection.isPresent()) {
        convicted.add(row.config());
        changes.put(row, Optional.of(row.with(Status.WRONG)));
        faults.add(experiment, answer.solver(), instance, Status.WRONG, objection.get(), judge);
      }
    }
    return changes;
  }
}
