package prunelab.harness.cli;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import prunelab.harness.engine.Experiment;

@Command(
    description = "Runs configs on instances, and writes CSV, charts and a page.",
    footer =
        "%nExample: prunelab sweep sticks --configs L04,L07,best --size 16..32:4 --time-limit 200ms")
final class SweepCommand implements Callable<Integer> {
  @Mixin private final SweepOptions what = new SweepOptions();
  @Mixin private final RunOptions how = new RunOptions();

  @Override
  public Integer call() throws IOException {
    Experiment experiment = what.experiment();
    return how.sweep(experiment.suite().name(), List.of(experiment), List.of(), null);
  }
}
