package prunelab.harness.cli;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import prunelab.generators.Generator;
import prunelab.harness.ablation.Ablations;
import prunelab.harness.sweep.Experiment;
import prunelab.harness.target.Solver;
import prunelab.harness.target.Target;
import prunelab.reports.folder.Ablation;
import prunelab.search.Switchboard;

@Command(
    description =
        "Runs the subsets of the techniques between two configs, and gives each technique its fair share of the gain in nodes.",
    footer = "%nExample: prunelab ablate sticks --from L00 --to L12")
final class AblateCommand implements Callable<Integer> {

  private static final int DEFAULT_COUNT = 30;

  @Mixin private final ProblemOptions problem = new ProblemOptions();

  @Option(
      names = "--from",
      paramLabel = "C",
      description = "The config to start from (default: plain).")
  private String from = "plain";

  @Option(names = "--to", paramLabel = "C", description = "The config to end at (default: all).")
  private String to = "all";

  @Option(
      names = "--orders",
      paramLabel = "N",
      converter = Units.OrderCount.class,
      description = "Sample so many orders (default: only if there are over 512 subsets).")
  private @Nullable Integer orders;

  @Mixin private final InstanceOptions instances = new InstanceOptions();
  @Mixin private final MethodOptions method = new MethodOptions();
  @Mixin private final RunOptions how = new RunOptions();

  @Override
  public Integer call() throws IOException {
    Target target = problem.target();
    Switchboard switchboard = target.switchboard();
    Ablation ablation =
        Ablations.between(switchboard, switchboard.config(from), switchboard.config(to), orders);
    List<Solver> solvers = ablation.configs().values().stream().map(target::solver).toList();
    // The smallest sizes, on which even the weakest subset tends to finish. One count of 1 means
    // one instance a size.
    Generator.Defaults defaults = target.source().defaults();
    List<Integer> sizes = defaults.sizes().stream().limit(2).toList();
    Experiment experiment =
        new Experiment(
            target.source().problem(),
            solvers,
            instances.instances(target.source(), sizes, defaults.count() == 1 ? 1 : DEFAULT_COUNT),
            method.inNodes());
    return how.sweep("ablate", List.of(experiment), List.of(), ablation);
  }
}
