package prunelab.harness.engine;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prunelab.harness.backend.Solver;
import prunelab.harness.runner.Heartbeat;
import prunelab.reports.folder.Ablation;
import prunelab.reports.folder.Erratum;
import prunelab.reports.folder.Plan;
import prunelab.reports.text.Plural;

/** All that a command wants run: its experiments, and their plan for the folder. */
public record Agenda(List<Experiment> experiments, Plan plan, List<Erratum> errata) {
  public static Agenda of(Experiment experiment, @Nullable Ablation ablation) {
    return new Agenda(
        List.of(experiment), new Plan(List.of(experiment.suite()), List.of(), ablation), List.of());
  }

  Stream<Solver> solvers() {
    return experiments.stream().flatMap(experiment -> experiment.solvers().stream());
  }

  /** One after another, as builds share their folder. */
  void build() {
    AtomicLong left = new AtomicLong(solvers().count());
    try (Heartbeat unused =
        new Heartbeat(() -> Plural.of(left.get(), "config") + " still to build")) {
      solvers()
          .forEach(
              solver -> {
                solver.backend().prepare(solver.config());
                left.decrementAndGet();
              });
    }
  }

  /**
   * It takes one more build, so it is only for code that will be compared with other builds of it.
   */
  void leaveOutUnsteadyCode() {
    experiments.stream()
        .flatMap(experiment -> experiment.programs().stream())
        .map(configs -> configs.get(0))
        .forEach(first -> first.backend().leaveOutUnsteadyCode(first.config()));
  }

  /** A plan of these suites, with the code as it is now. */
  Plan withCode(Plan described) {
    Map<String, Map<String, Solver>> bySuite =
        experiments.stream().collect(Collectors.toMap(Experiment::name, Experiment::solversByName));
    return described.withCode(
        (suite, config) -> {
          Solver solver = requireNonNull(requireNonNull(bySuite.get(suite)).get(config));
          return solver.backend().code(solver.config());
        });
  }

  /** Those that get a column from the start. */
  List<String> counters() {
    return solvers()
        .map(Solver::backend)
        .distinct()
        .flatMap(backend -> backend.description().counters().stream())
        .toList();
  }
}
