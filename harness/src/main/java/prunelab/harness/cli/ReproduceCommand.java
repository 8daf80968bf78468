package prunelab.harness.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import prunelab.harness.claims.Claims;
import prunelab.harness.claims.Suites;
import prunelab.harness.sweep.Experiment;
import prunelab.input.Names;
import prunelab.reports.folder.Claim;

@Command(
    description = "Tests the claims of the two posts, and gives a verdict on each.",
    footer = "%nExample: prunelab reproduce sticks-07")
final class ReproduceCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "CLAIM",
      description = "Claims to test (default: all, in a few minutes).")
  private List<String> ids = new ArrayList<>();

  @Option(names = "--full", description = "Use about three times as many instances.")
  private boolean full;

  @Mixin private final RunOptions how = new RunOptions();

  @Override
  public Integer call() throws IOException {
    ids.forEach(id -> Names.find("claim", id, Claims.ALL, Claim::id));
    List<Claim> claims =
        Claims.ALL.stream().filter(claim -> ids.isEmpty() || ids.contains(claim.id())).toList();
    List<Experiment> experiments = new ArrayList<>();
    for (Suites.Recipe recipe : Suites.ALL) {
      List<String> configs = Claims.configs(claims, recipe.name());
      if (!configs.isEmpty()) {
        experiments.add(
            CommandLine.populateCommand(new SweepOptions(), recipe.arguments(configs, full))
                .experiment(recipe.name()));
      }
    }
    return how.sweep("reproduce", experiments, claims, null);
  }
}
