package prunelab.harness.engine;

import static java.util.stream.Collectors.groupingBy;

import java.io.IOException;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import prunelab.harness.backend.Ability;
import prunelab.harness.backend.Backend;
import prunelab.harness.backend.Description;
import prunelab.harness.backend.Runners;
import prunelab.harness.backend.Solver;
import prunelab.harness.backend.Source;
import prunelab.harness.runner.Outputs;
import prunelab.harness.runner.Runner;
import prunelab.input.BadInputException;
import prunelab.reports.folder.Suite;
import prunelab.search.Config;
import prunelab.search.Limits;

/**
 * A suite that is ready to run: its names are resolved, and its files are read. All solvers take
 * their cases from the same source.
 *
 * @param estimateEffort what each stopped run's estimate may take, where 1 is about a second; 0 for
 *     no estimates
 */
public record Experiment(
    String name,
    List<Solver> solvers,
    Instances instances,
    Suite.Method method,
    double estimateEffort) {
  /** Keeps a run's number an {@code int}, and the record of finished runs a few megabytes. */
  public static final int MAX_RUNS = 100_000_000;

  public Experiment {
    if (estimateEffort > 0 && solvers.stream().noneMatch(solver -> solver.can(Ability.ESTIMATES))) {
      throw new BadInputException(
          "--estimate must steer the search, so it needs a problem in Java, and not a program");
    }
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
  }

  /** As {@code run.json} keeps it, but for the code, which only a build can tell. */
  public Suite suite() {
    Description first = backend().description();
    Set<String> used =
        solvers.stream()
            .flatMap(solver -> solver.switches().stream())
            .map(entry -> entry.technique().id())
            .collect(Collectors.toSet());
    return new Suite(
        name,
        source().problem(),
        source().options(),
        solvers.stream().map(this::describe).toList(),
        instances.batches,
        instances.inputs,
        method,
        first.rules().stream().filter(rule -> used.contains(rule.id())).toList(),
        first.tolerance(),
        first.higherIsBetter(),
        first.goal(),
        solvers.stream().anyMatch(solver -> solver.can(Ability.TAKES_A_SEED)));
  }

  /** That of its first config. */
  public Backend backend() {
    return solvers.get(0).backend();
  }

  /** The same on other instances. */
  public Experiment on(Instances others) {
    return new Experiment(name, solvers, others, method, estimateEffort);
  }

  /** How large it is, or a stored suite of it, in what rounds enlarge. */
  public record Extent(int amount, int repeats) {}

  public Extent extent() {
    return new Extent(instances.amountIn(instances.batches), method.repeats());
  }

  public Extent extentOf(Suite stored) {
    return new Extent(instances.amountIn(stored.batches()), stored.method().repeats());
  }

  /** The same, at least that large. */
  public Experiment grownTo(Extent extent) throws IOException {
    return new Experiment(
        name,
        solvers,
        instances.grownTo(source(), extent.amount),
        new Suite.Method(
            method.timeLimitMs(),
            method.nodeLimit(),
            method.memoryLimitBytes(),
            method.nodesOnly() ? 1 : Math.max(method.repeats(), extent.repeats),
            method.nodesOnly()),
        estimateEffort);
  }

  /** A user's program may rely on the judge's limits, if its instances have kept to them. */
  public boolean hasMoreInstances() throws IOException {
    Predicate<Instances> admitted =
        some ->
            IntStream.range(0, some.count())
                .allMatch(index -> source().judgeLimits().admits().test(some.get(index).input()));
    return instances.vary(source())
        && (solvers.stream().noneMatch(Solver::hasHost)
            || !admitted.test(instances)
            || admitted.test(instances.grownTo(source(), 2 * extent().amount)));
  }

  /**
   * The same under a name, with its configs from the weakest to the strongest, and externals last.
   */
  public Experiment asLadder(String suite) {
    List<Config> named = backend().switchboard().configs();
    Comparator<Solver> order =
        Comparator.comparing((Solver solver) -> !solver.backend().equals(backend()))
            .thenComparing(solver -> solver.config().isTuned())
            .thenComparingInt(solver -> solver.switches().size())
            .thenComparingInt(solver -> named.indexOf(solver.config()));
    return new Experiment(
        suite, solvers.stream().sorted(order).toList(), instances, method, estimateEffort);
  }

  Map<String, Solver> solversByName() {
    return solvers.stream().collect(Collectors.toMap(Solver::name, solver -> solver));
  }

  /** The solvers of each back end that cannot vouch for itself, in order. */
  Collection<List<Solver>> programs() {
    return solvers.stream()
        .filter(solver -> !solver.can(Ability.IS_SELF_CONTAINED))
        .collect(groupingBy(Solver::backend, LinkedHashMap::new, Collectors.toList()))
        .values();
  }

  Source source() {
    return backend().source();
  }

  Limits limits() {
    Double millis = method.timeLimitMs();
    Long nodes = method.nodeLimit();
    return new Limits(
        nodes == null ? Limits.UNLIMITED : nodes,
        millis == null ? Limits.UNLIMITED : Math.round(millis * 1e6));
  }

  /**
   * For runs whose time does not matter. With outputs, a program's kept run stands for a new one.
   */
  Runners coldRunners(int repeat, @Nullable Outputs outputs) {
    return new Runners(new Runner.Setup(method.memoryLimitBytes(), repeat, List.of(), outputs));
  }

  private Suite.Config describe(Solver solver) {
    Solver twin = solvers.stream().filter(solver::sameSearchAs).findFirst().orElseThrow();
    return new Suite.Config(
        solver.name(),
        solver.config().summary(),
        solver.switches().stream().map(entry -> entry.technique().id()).toList(),
        twin.equals(solver) ? null : twin.name(),
        solver.backend().command(solver.config()),
        Map.of(),
        0,
        solver.backend().switchboard().switches().stream()
            .filter(entry -> !entry.values().isEmpty())
            .collect(
                Collectors.toMap(
                    entry -> entry.technique().id(),
                    entry -> entry.valueIn(solver.config()),
                    (one, other) -> one,
                    TreeMap::new)));
  }
}
