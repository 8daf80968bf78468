package prunelab.harness.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import prunelab.generators.Generator;
import prunelab.harness.sweep.Experiment;
import prunelab.harness.target.JavaTarget;
import prunelab.harness.target.Program;
import prunelab.harness.target.Solver;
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
      description = "Also race a shell command that reads the judge's format.")
  private List<String> externals = new ArrayList<>();

  /** The experiment, named after its problem. */
  Experiment experiment() throws IOException {
    return experiment(problem.subject().problem().name());
  }

  Experiment experiment(String name) throws IOException {
    JavaTarget target = problem.target();
    Generator.Defaults defaults = target.source().defaults();
    List<Solver> solvers = new ArrayList<>();
    configs
        .configs(target.switchboard(), defaults.configs())
        .forEach(config -> solvers.add(new Solver(target, config)));
    for (String spelling : externals) {
      Solver external = Program.external(spelling, target);
      if (external.name().equals("best")
          || solvers.stream().anyMatch(other -> other.name().equals(external.name()))) {
        throw new BadInputException("--external: the name " + external.name() + " is taken");
      }
      solvers.add(external);
    }
    return new Experiment(
        name,
        solvers,
        externals.isEmpty()
            ? instances.instances(target.source(), defaults.sizes(), defaults.count())
            : instances.forPrograms(target.source(), defaults.sizes(), defaults.count()),
        method.method(defaults.timeLimit(), !externals.isEmpty()));
  }
}
