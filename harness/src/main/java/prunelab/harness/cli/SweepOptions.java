package prunelab.harness.cli;

import java.io.IOException;
import picocli.CommandLine.Mixin;
import prunelab.generators.Generator;
import prunelab.harness.sweep.Experiment;
import prunelab.harness.worker.Subject;

/** What a sweep runs. */
final class SweepOptions {
  @Mixin private final ProblemOptions problem = new ProblemOptions();
  @Mixin private final ConfigsOption configs = new ConfigsOption();
  @Mixin private final InstanceOptions instances = new InstanceOptions();
  @Mixin private final MethodOptions method = new MethodOptions();

  /** The experiment, named after its problem. */
  Experiment experiment() throws IOException {
    return experiment(problem.subject().problem().name());
  }

  Experiment experiment(String name) throws IOException {
    Subject subject = problem.subject();
    Generator.Defaults defaults = subject.generator().defaults();
    return new Experiment(
        name,
        subject,
        configs.configs(subject, defaults.configs()),
        instances.instances(subject, defaults.sizes(), defaults.count()),
        method.method(defaults.timeLimit()));
  }
}
