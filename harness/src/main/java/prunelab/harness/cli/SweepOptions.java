package prunelab.harness.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import prunelab.generators.Generator;
import prunelab.harness.program.Program;
import prunelab.harness.sweep.Experiment;
import prunelab.harness.sweep.Instances;
import prunelab.harness.target.Solver;
import prunelab.harness.target.Source;
import prunelab.harness.target.Target;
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

  /** The experiment, named after its target. */
  Experiment experiment() throws IOException {
    List<Solver> solvers = solvers();
    Target first = solvers.get(0).target();
    return experiment(
        solvers.get(0).isGuest() && !problem.isProgramFile()
            ? first.source().problem()
            : first.name(),
        solvers);
  }

  Experiment experiment(String name) throws IOException {
    return experiment(name, solvers());
  }

  private Experiment experiment(String name, List<Solver> solvers) throws IOException {
    Source source = solvers.get(0).target().source();
    Generator.Defaults defaults = source.defaults();
    Instances chosen =
        instances.instances(
            source,
            List.of(),
            defaults.sizes(),
            defaults.count(),
            solvers.stream().anyMatch(Solver::isGuest));
    return new Experiment(
        name,
        solvers,
        chosen,
        method.method(
            defaults.timeLimit(), solvers.stream().anyMatch(solver -> solver.target().isProcess())),
        method.estimateEffort());
  }

  /** Without a problem, the externals are all that there is. */
  private List<Solver> solvers() throws IOException {
    Target target = problem.isGiven() || externals.isEmpty() ? problem.target() : null;
    List<Solver> guests = new ArrayList<>();
    for (String spelling : externals) {
      guests.add(Program.external(spelling, target));
    }
    List<Solver> solvers = new ArrayList<>();
    if (target != null) {
      List<String> names = guests.stream().map(Solver::name).toList();
      configs
          .configs(target.switchboard(), target.defaults().configs(), names)
          .forEach(config -> solvers.add(new Solver(target, config)));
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
