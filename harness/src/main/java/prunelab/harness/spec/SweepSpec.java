package prunelab.harness.spec;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import prunelab.generators.Generator;
import prunelab.harness.backend.Ability;
import prunelab.harness.backend.Backend;
import prunelab.harness.backend.JavaBackend;
import prunelab.harness.backend.Solver;
import prunelab.harness.backend.Source;
import prunelab.harness.engine.Experiment;
import prunelab.harness.program.Program;
import prunelab.input.BadInputException;
import prunelab.search.Config;
import prunelab.search.Switchboard;

/**
 * What a sweep runs.
 *
 * @param configs names, mixes and ranges; empty for the defaults
 * @param externals each as {@code NAME=COMMAND}
 * @param vary a switch with values, each of which joins each config; or empty
 */
public record SweepSpec(
    ProblemChoice problem,
    List<String> configs,
    List<String> externals,
    InstanceChoice instances,
    MethodChoice method,
    String vary) {
  public SweepSpec(
      ProblemChoice problem,
      List<String> configs,
      List<String> externals,
      InstanceChoice instances,
      MethodChoice method) {
    this(problem, configs, externals, instances, method, "");
  }

  /** The configs that these names, mixes and ranges spell, each once. */
  public static List<Config> configs(Switchboard switchboard, List<String> spellings) {
    return spellings.stream()
        .flatMap(spelling -> switchboard.range(spelling.strip()).stream())
        .distinct()
        .toList();
  }

  /** It is named after its problem or its program file. */
  public Experiment experiment() throws IOException {
    // Without a problem, the externals are all that there is.
    Backend backend = problem.isGiven() || externals.isEmpty() ? problem.backend() : null;
    List<Solver> solvers = solvers(backend);
    Source source = solvers.get(0).backend().source();
    Generator.Defaults defaults = source.defaults();
    Generator.Picture usual =
        instances.namesAKind()
            ? new Generator.Picture(List.of(), defaults.sizes(), defaults.count())
            : defaults.picture();
    return new Experiment(
        requireNonNullElse(backend, solvers.get(0).backend()).description().name(),
        solvers,
        instances.instances(
            source,
            usual.families(),
            usual.sizes(),
            usual.count(),
            solvers.stream()
                .anyMatch(
                    solver -> solver.hasHost() && solver.backend().root() instanceof JavaBackend)),
        method
            .forSolvers(solvers)
            .method(
                defaults.timeLimit(),
                !solvers.stream().allMatch(solver -> solver.can(Ability.LIMITS_NODES))),
        method.estimateEffort());
  }

  /** Beside externals, their names may stand among the configs, as may {@code none}. */
  private List<Solver> solvers(@Nullable Backend backend) {
    List<Solver> commands =
        externals.stream().map(spelling -> Program.external(spelling, backend)).toList();
    List<Solver> solvers = new ArrayList<>();
    if (backend != null) {
      List<String> own = backend.switchboard().configs().stream().map(Config::name).toList();
      List<String> spellings =
          (!configs.isEmpty()
                  ? configs
                  : vary.isEmpty() ? backend.description().defaults().configs() : List.of("all"))
              .stream()
                  .filter(
                      spelling ->
                          commands.isEmpty()
                              || own.contains(spelling)
                              || !(spelling.equals("none")
                                  || commands.stream()
                                      .anyMatch(command -> command.name().equals(spelling))))
                  .toList();
      varied(backend.switchboard(), configs(backend.switchboard(), spellings))
          .forEach(config -> solvers.add(new Solver(backend, config)));
    }
    for (Solver command : commands) {
      if (command.name().equals("best")
          || solvers.stream().anyMatch(other -> other.name().equals(command.name()))) {
        throw new BadInputException("--external: the name " + command.name() + " is taken");
      }
      solvers.add(command);
    }
    return solvers;
  }

  private List<Config> varied(Switchboard switchboard, List<Config> bases) {
    if (vary.isEmpty()) {
      return bases;
    }
    List<String> values = switchboard.find(vary).values();
    if (values.isEmpty()) {
      throw new BadInputException(
          "--vary: expected a switch with values, and " + vary + " is only on or off");
    }
    return bases.stream()
        .flatMap(
            base ->
                values.stream()
                    .map(value -> switchboard.config(base.name() + "+" + vary + "=" + value)))
        .toList();
  }
}
