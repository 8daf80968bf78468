package prunelab.harness.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import prunelab.harness.engine.Agenda;
import prunelab.harness.engine.Experiment;
import prunelab.harness.engine.Planner;
import prunelab.harness.spec.SweepSpec;

@Command(
    description = "Runs configs on instances, and writes CSV, charts and a page.",
    footer =
        "%nExample: prunelab sweep sticks --configs L04,L07,best --size 16..32:4 --time-limit 200ms")
final class SweepCommand implements Callable<Integer> {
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

  @Option(
      names = "--vary",
      paramLabel = "NAME",
      description =
          "Run each value of this switch of a program, on top of all or of --configs, and draw its curve.")
  private String vary = "";

  @Mixin private final RoundOptions rounds = new RoundOptions();
  @Mixin private final RunOptions how = new RunOptions();

  @Override
  public Integer call() throws IOException {
    Planner planner = rounds.planner(how);
    Experiment experiment =
        new SweepSpec(
                problem.choice(),
                configs.spellings,
                externals,
                instances.choice(),
                method.choice(),
                vary)
            .experiment();
    return how.sweep(experiment.name(), Agenda.of(experiment, null), planner);
  }
}
