package prunelab.harness.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import prunelab.generators.Generator;
import prunelab.harness.sweep.Experiment;
import prunelab.search.Switchboard;

/** What a sweep runs. */
final class SweepOptions {
  @Option(
      names = "--configs",
      split = ",",
      paramLabel = "C",
      description = "Configs, mixes (plain+memo) and ranges (L01..L12).")
  private List<String> configs = new ArrayList<>();

  @Mixin private final ExperimentOptions options = new ExperimentOptions();

  /** The experiment, named after its problem. */
  Experiment experiment() throws IOException {
    return experiment(options.problem.subject().problem().name());
  }

  Experiment experiment(String name) throws IOException {
    Generator<?> generator = options.problem.subject().generator();
    List<String> spellings = configs.isEmpty() ? generator.defaults().configs() : configs;
    Switchboard switchboard = generator.problem().switchboard();
    return options.experiment(
        name,
        spellings.stream()
            .flatMap(spelling -> switchboard.range(spelling.strip()).stream())
            .toList());
  }
}
