package prunelab.harness.engine;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import prunelab.estimate.Estimate;
import prunelab.harness.backend.Ability;
import prunelab.harness.backend.Runners;
import prunelab.harness.backend.Solver;
import prunelab.harness.runner.Heartbeat;
import prunelab.reports.folder.Ledger;
import prunelab.reports.folder.NodeEstimate;
import prunelab.reports.folder.Row;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.text.Plural;
import prunelab.search.Config;
import prunelab.search.Jobs;

/**
 * Gives each stopped row of a folder its estimate. A row that has one keeps it, so this resumes
 * too.
 */
final class Estimates {
  /** The folder is written anew after each batch, which bounds what a kill loses. */
  private static final int BATCH = 200;

  /** Configs that search the same tree share one estimate. */
  private record Tree(int instance, Config search) {}

  private final Experiment experiment;
  private final RunFolder folder;
  private final Ledger ledger;
  private final Map<String, Solver> solvers;
  private final Map<Tree, Estimate> made = new ConcurrentHashMap<>();

  Estimates(Experiment experiment, RunFolder folder, Ledger ledger) {
    this.experiment = experiment;
    this.folder = folder;
    this.ledger = ledger;
    solvers = experiment.solversByName();
  }

  void run(int jobs) throws IOException {
    if (experiment.estimateEffort() == 0) {
      return;
    }
    Map<Tree, Solver> wanted = new LinkedHashMap<>();
    folder.forEachRow(
        row -> treeOf(row).ifPresent(tree -> wanted.putIfAbsent(tree, solverOf(row))));
    List<Map.Entry<Tree, Solver>> trees = List.copyOf(wanted.entrySet());
    try (Runners runners = experiment.coldRunners(1, null);
        Heartbeat unused =
            new Heartbeat(
                () -> made.size() + " of " + Plural.of(trees.size(), "estimate") + " done")) {
      for (int start = 0; start < trees.size(); start += BATCH) {
        Jobs.each(
            jobs,
            trees.subList(start, Math.min(trees.size(), start + BATCH)),
            next ->
                made.put(
                    next.getKey(),
                    runners.estimate(
                        next.getValue(),
                        experiment.instances().get(next.getKey().instance).input(),
                        experiment.estimateEffort())));
        folder.rewrite(
            row ->
                treeOf(row)
                    .map(made::get)
                    .filter(estimate -> estimate.kind() != Estimate.Kind.NONE)
                    .map(estimate -> row.with(columns(estimate)))
                    .orElse(row));
      }
    }
    trees.stream()
        .filter(tree -> requireNonNull(made.get(tree.getKey())).kind() == Estimate.Kind.NONE)
        .map(
            tree ->
                "No estimate for "
                    + tree.getValue().name()
                    + ": "
                    + requireNonNull(made.get(tree.getKey())).why()
                    + ".")
        .distinct()
        .forEach(System.err::println);
  }

  private Optional<Tree> treeOf(Row row) {
    if (!row.suite().equals(experiment.name())
        || !row.status().stopped()
        || row.estimate() != null
        || !solverOf(row).can(Ability.ESTIMATES)) {
      return Optional.empty();
    }
    Solver solver = solverOf(row);
    return Optional.of(
        new Tree(
            ledger.instanceOf(row),
            solver.backend().switchboard().cheapest(solver.config()).named("")));
  }

  private Solver solverOf(Row row) {
    return requireNonNull(solvers.get(row.config()));
  }

  private static NodeEstimate columns(Estimate estimate) {
    return new NodeEstimate(
        Math.rint(estimate.nodes()),
        Math.floor(estimate.low()),
        Double.isFinite(estimate.high()) ? Math.ceil(estimate.high()) : null);
  }
}
