package prunelab.harness.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import prunelab.harness.ablation.AblationSpec;
import prunelab.harness.engine.Agenda;
import prunelab.harness.engine.Planner;

@Command(
    description =
        "Runs the subsets of the rules between two configs, and gives each rule its fair share of the gain. By default it takes all families at the larger default sizes, and counts and limits that fit two minutes.",
    footer = "%nExample: prunelab ablate sticks --from L00 --to L12")
final class AblateCommand implements Callable<Integer> {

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
      converter = Converters.OrderCount.class,
      description =
          "Sample so many orders (default: only if there are over 512 subsets; 256 for a program, 100 if each needs a build, 60 in time).")
  private @Nullable Integer orders;

  @Mixin private final InstanceOptions instances = new InstanceOptions();
  @Mixin private final MethodOptions method = new MethodOptions();
  @Mixin private final RoundOptions rounds = new RoundOptions();
  @Mixin private final RunOptions how = new RunOptions();

  @Override
  public Integer call() throws IOException {
    Planner planner = rounds.planner(how);
    Agenda agenda =
        new AblationSpec(
                problem.choice(),
                from,
                to,
                orders,
                how.measure(),
                instances.choice(),
                method.choice())
            .agenda(how.earlierPlan());
    System.err.println(AblationSpec.outline(agenda));
    return how.sweep("ablate", agenda, planner);
  }
}
