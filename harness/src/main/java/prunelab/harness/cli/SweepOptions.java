package prunelab.harness.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import prunelab.generators.Generator;
import prunelab.harness.sweep.Contender;
import prunelab.harness.sweep.Experiment;
import prunelab.harness.worker.Subject;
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
    Subject subject = problem.subject();
    Generator.Defaults defaults = subject.generator().defaults();
    List<Contender> contenders = new ArrayList<>();
    configs
        .configs(subject, defaults.configs())
        .forEach(config -> contenders.add(new Contender.Own(config)));
    for (String spelling : externals) {
      Contender external = Contender.External.parse(spelling);
      if (external.name().equals("best")
          || contenders.stream().anyMatch(other -> other.name().equals(external.name()))) {
        throw new BadInputException("--external: the name " + external.name() + " is taken");
      }
      contenders.add(external);
    }
    return new Experiment(
        name,
        subject,
        contenders,
        instances.instances(subject, defaults.sizes(), defaults.count()),
        method.method(defaults.timeLimit(), !externals.isEmpty()));
  }
}
