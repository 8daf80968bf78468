package prunelab.harness.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import prunelab.generators.Generator;
import prunelab.harness.backend.Backend;
import prunelab.harness.backend.Solver;
import prunelab.harness.backend.Source;
import prunelab.harness.engine.Experiment;
import prunelab.harness.engine.Instances;
import prunelab.harness.program.Program;
import prunelab.input.BadInputException;

/** What a sweep runs. */
final class SweepOptions {
  @Mixin private final ProblemOptions problem = new ProblemOptions();
  @Mixin private final ConfigsOption configs = new ConfigsOption();
  @Mixin private final InstanceOptions instances = new InstanceOptions();
  @Mixin private final MethodOptions method = new MethodOptions();

  @Option(
      names = "--external",
      paramLabel = "NAME=COMMAND",
      description =
          "Also race a shell command that reads the judge's format. With --configs none, or no problem, only those run.")
  private List<String> externals = new ArrayList<>();

  /** The experiment, named after its backend. */
  Experiment experiment() throws IOException {
    List<Solver> solvers = solvers();
    Backend first = solvers.get(0).backend();
    return experiment(
        solvers.get(0).hasHost() && !problem.isProgramFile()
            ? first.source().problem()
            : first.name(),
        solvers);
  }

  Experiment experiment(String name) throws IOException {
    return experiment(name, solvers());
  }

  private Experiment experiment(String name, List<Solver> solvers) throws IOException {
    Source source = solvers.get(0).backend().source();
    Generator.Defaults defaults = source.defaults();
    Instances chosen =
        instances.instances(
            source,
            List.of(),
            defaults.sizes(),
            defaults.count(),
            solvers.stream().anyMatch(Solver::hasHost));
    return new Experiment(
        name,
        solvers,
        chosen,
        method.method(
            defaults.timeLimit(),
            solvers.stream().anyMatch(solver -> solver.backend().isProcess())),
        method.estimateEffort());
  }

  /** Without a problem, the externals are all that there is. */
  private List<Solver> solvers() throws IOException {
    Backend backend = problem.isGiven() || externals.isEmpty() ? problem.backend() : null;
    List<Solver> guests = new ArrayList<>();
    for (String spelling : externals) {
      guests.add(Program.external(spelling, backend));
    }
    List<Solver> solvers = new ArrayList<>();
    if (backend != null) {
      List<String> names = guests.stream().map(Solver::name).toList();
      configs
          .configs(backend.switchboard(), backend.defaults().configs(), names)
          .forEach(config -> solvers.add(new Solver(backend, config)));
    }
    for (Solver guest : guests) {
      if (guest.name().equals("best")
          || solvers.stream().anyMatch(other -> other.name().equals(guest.name()))) {
        throw new BadInputException("--external: the name " + guest.name() + " is taken");
      }
      solvers.add(guest);
    }
    return solvers;
  }
}
