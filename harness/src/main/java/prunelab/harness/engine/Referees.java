package prunelab.harness.engine;

import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BinaryOperator;
import prunelab.harness.backend.Ability;
import prunelab.harness.backend.Runners;
import prunelab.harness.backend.Solver;
import prunelab.harness.judge.Judge;
import prunelab.harness.runner.Case;
import prunelab.harness.runner.Result;
import prunelab.search.Limits;

/** The runs that an experiment's judges ask for, which get no row. Threads may share it. */
final class Referees implements AutoCloseable {
  /** An external has no judge but its host, which therefore gets at least this long. */
  private static final Duration HOSTS_TIME = Duration.ofSeconds(30);

  /**
   * A config that settles a dispute or finds its cause prunes less, and gets at least this long.
   */
  private static final Duration DISPUTES_TIME = Duration.ofSeconds(1);

  private final Experiment experiment;
  private final Work work;
  private final Map<Integer, Runners> freshBySeed = new ConcurrentHashMap<>();
  private final Map<Integer, Runners> keptByRepeat = new ConcurrentHashMap<>();
  private final Map<Solver, Optional<Solver>> routine = new HashMap<>();
  private final Map<Solver, Limits> limitsOfRoutine = new HashMap<>();

  Referees(Experiment experiment, Work work) {
    this.experiment = experiment;
    this.work = work;

    for (Solver solver : experiment.solvers()) {
      routine.put(solver, routineOf(solver));
      of(solver)
          .ifPresent(
              referee ->
                  limitsOfRoutine.merge(
                      referee,
                      solver.hasHost() ? atLeast(HOSTS_TIME) : experiment.limits(),
                      BinaryOperator.maxBy(Comparator.comparingLong(Limits::nanos))));
    }
  }

  /** The config that checks all of a solver's answers, unless the sweep's own rows must do that. */
  Optional<Solver> of(Solver solver) {
    return routine.getOrDefault(solver, Optional.empty());
  }

  private Optional<Solver> routineOf(Solver solver) {
    Solver referee = Judge.refereeOf(solver);
    boolean needed =
        solver.can(Ability.IS_SELF_CONTAINED)
            ? !solver.config().isTuned()
                && (referee.config().isTuned() || !solver.switches().isEmpty())
            : solver.can(Ability.CHECKS_AGAINST_OTHERS) && !solver.switches().isEmpty();
    return Optional.of(referee)
        .filter(
            any ->
                solver.hasHost()
                    || (needed && experiment.solvers().stream().noneMatch(referee::sameSearchAs)));
  }

  /** Its runs have the seed of that repeat. */
  Judge judge(Case input, int repeat) {
    Runners fresh =
        freshBySeed.computeIfAbsent(
            experiment.backend().can(Ability.TAKES_A_SEED) ? repeat : 1,
            seed -> experiment.coldRunners(seed, null));
    return new Judge(
        input,
        experiment.limits(),
        solver -> work.lanes.beside(() -> fresh.run(solver, input, limitsOf(solver))));
  }

  /** A new run, for a caller that has the machine to itself. */
  Result alone(Solver solver, Case input, int repeat) {
    try (Runners own = experiment.coldRunners(repeat, null)) {
      return own.run(solver, input, limitsOf(solver));
    }
  }

  /** A row's run once more, with its output: from the kept one, if there is that. */
  Result again(Solver solver, Case input, int repeat) {
    Runners kept =
        keptByRepeat.computeIfAbsent(repeat, first -> experiment.coldRunners(repeat, work.outputs));
    return work.lanes.beside(() -> kept.run(solver, input, limitsOf(solver)));
  }

  private Limits limitsOf(Solver solver) {
    return limitsOfRoutine.getOrDefault(
        solver,
        experiment.limits().nanos() == Limits.UNLIMITED
            ? experiment.limits()
            : atLeast(DISPUTES_TIME));
  }

  private Limits atLeast(Duration time) {
    return new Limits(Limits.UNLIMITED, Math.max(experiment.limits().nanos(), time.toNanos()));
  }

  @Override
  public void close() {
    freshBySeed.values().forEach(Runners::close);
    keptByRepeat.values().forEach(Runners::close);
  }
}
