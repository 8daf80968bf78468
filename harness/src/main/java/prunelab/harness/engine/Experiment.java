package prunelab.harness.engine;

import java.io.IOException;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import prunelab.harness.backend.Backend;
import prunelab.harness.backend.Runners;
import prunelab.harness.backend.Solver;
import prunelab.harness.backend.Source;
import prunelab.harness.judge.Judge;
import prunelab.harness.runner.Case;
import prunelab.input.BadInputException;
import prunelab.reports.folder.Suite;
import prunelab.search.Config;
import prunelab.search.Limits;

/** A suite that is ready to run: its names are resolved, and its files are read. */
public final class Experiment {
  /** Keeps a run's number an {@code int}, and the record of finished runs a few megabytes. */
  static final int MAX_RUNS = 100_000_000;

  /** A user's program has no judge but the referee, which therefore gets at least this long. */
  private static final Duration REFEREES_TIME = Duration.ofSeconds(30);

  /**
   * A config that settles a dispute or finds its cause prunes less, and gets at least this long.
   */
  private static final Duration DISPUTES_TIME = Duration.ofSeconds(1);

  final List<Solver> solvers;
  final Instances instances;
  private final Suite suite;

  /** What each stopped run's estimate may take, where 1 is about a second; 0 for no estimates. */
  final double estimateEffort;

  /** All solvers take their cases from the same source. */
  public Experiment(
      String name,
      List<Solver> solvers,
      Instances instances,
      Suite.Method method,
      double estimateEffort) {
    if (estimateEffort > 0 && solvers.stream().allMatch(solver -> solver.backend().isProcess())) {
      throw new BadInputException(
          "--estimate must steer the search, so it needs a problem in Java, and not a program");
    }
    this.estimateEffort = estimateEffort;
    if ((double) instances.count() * solvers.size() * method.repeats() > MAX_RUNS) {
      throw new BadInputException(
          "expected at most "
              + MAX_RUNS
              + " runs in a sweep, found "
              + instances.count()
              + " instances x "
              + solvers.size()
              + " configs x "
              + method.repeats()
              + " repeats");
    }
    this.solvers = solvers;
    this.instances = instances;
    suite =
        new Suite(
            name,
            source().problem(),
            source().options(),
            solvers.stream().map(this::describe).toList(),
            instances.batches,
            instances.inputs,
            method,
            backend().rules().stream()
                .filter(
                    rule ->
                        solvers.stream()
                            .flatMap(solver -> solver.switches().stream())
                            .anyMatch(entry -> entry.technique().id().equals(rule.id())))
                .toList(),
            backend().tolerance(),
            backend().higherIsBetter());
  }

  /** The description that {@code run.json} keeps. */
  public Suite suite() {
    return suite;
  }

  /** The counters that get a column from the start. */
  public Stream<String> counters() {
    return solvers.stream()
        .map(Solver::backend)
        .distinct()
        .flatMap(backend -> backend.counters().stream());
  }

  /** That of its first config. */
  public Backend backend() {
    return solvers.get(0).backend();
  }

  /** The same on other instances. */
  public Experiment on(List<Suite.Batch> batches) throws IOException {
    return new Experiment(
        suite.name(),
        solvers,
        new Instances(source(), batches, List.of()),
        suite.method(),
        estimateEffort);
  }

  /** The same with its configs from the weakest to the strongest, and any guests last. */
  public Experiment inLadderOrder() {
    List<Config> named = backend().switchboard().configs();
    Comparator<Solver> order =
        Comparator.comparing((Solver solver) -> !solver.backend().equals(backend()))
            .thenComparing(solver -> solver.config().isTuned())
            .thenComparingInt(solver -> solver.switches().size())
            .thenComparingInt(solver -> named.indexOf(solver.config()));
    return new Experiment(
        suite.name(),
        solvers.stream().sorted(order).toList(),
        instances,
        suite.method(),
        estimateEffort);
  }

  Source source() {
    return backend().source();
  }

  Limits limits() {
    Double millis = suite.method().timeLimitMs();
    Long nodes = suite.method().nodeLimit();
    return new Limits(
        nodes == null ? Limits.UNLIMITED : nodes,
        millis == null ? Limits.UNLIMITED : Math.round(millis * 1e6));
  }

  /**
   * The config that must check a solver's answers, unless the sweep's own rows do that, as they
   * must for a program without a problem.
   */
  Optional<Solver> refereeOf(Solver solver) {
    Solver referee = Judge.refereeOf(solver);
    boolean covered =
        solver.backend().isProcess()
            || solver.config().isTuned()
            || (solver.switches().isEmpty() && !referee.config().isTuned())
            || solvers.stream().anyMatch(referee::sameSearchAs);
    return Optional.of(referee).filter(needed -> solver.hasHost() || !covered);
  }

  boolean sameAnswer(String one, String other) {
    return one.equals(other)
        || solvers.stream()
            .map(Solver::backend)
            .distinct()
            .anyMatch(backend -> backend.sameAnswer(one, other));
  }

  /** A judge of one case, whose own runs go through these runners. */
  Judge judge(Case input, Runners runners, BiPredicate<String, String> same) {
    return new Judge(solver -> runners.run(solver, input, limitsWhenConsulted(solver)), same);
  }

  private Limits limitsWhenConsulted(Solver consulted) {
    if (solvers.stream()
        .anyMatch(solver -> solver.hasHost() && Judge.refereeOf(solver).equals(consulted))) {
      return atLeast(REFEREES_TIME);
    }
    boolean routine =
        solvers.stream()
            .anyMatch(solver -> refereeOf(solver).filter(consulted::equals).isPresent());
    return routine || limits().nanos() == Limits.UNLIMITED ? limits() : atLeast(DISPUTES_TIME);
  }

  private Limits atLeast(Duration time) {
    return new Limits(Limits.UNLIMITED, Math.max(limits().nanos(), time.toNanos()));
  }

  private Suite.Config describe(Solver solver) {
    Solver twin = solvers.stream().filter(solver::sameSearchAs).findFirst().orElseThrow();
    return new Suite.Config(
        solver.name(),
        solver.config().summary(),
        solver.switches().stream().map(entry -> entry.technique().id()).toList(),
        twin.equals(solver) ? null : twin.name(),
        solver.backend().command(solver.config()),
        solver.backend().code(solver.config()),
        0);
  }
}
