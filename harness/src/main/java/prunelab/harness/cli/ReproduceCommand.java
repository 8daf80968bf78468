package prunelab.harness.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import prunelab.harness.claims.Claims;
import prunelab.harness.sweep.Experiment;
import prunelab.input.Names;
import prunelab.reports.folder.RunFolder;

@Command(
    description = "Tests the posts' claims, and shows their figures beside ours.",
    footer = "%nExample: prunelab reproduce sticks-07")
final class ReproduceCommand implements Callable<Integer> {
  @Parameters(paramLabel = "CLAIM", description = "Claims to test (default: all).")
  private List<String> ids = new ArrayList<>();

  @Mixin private final RunOptions how = new RunOptions();

  @Override
  public Integer call() throws IOException {
    List<Claims.Claim> claims =
        ids.isEmpty()
            ? Claims.ALL
            : ids.stream()
                .map(id -> Names.find("claim", id, Claims.ALL, Claims.Claim::id))
                .toList();
    List<Experiment> experiments = new ArrayList<>();
    for (String suite : claims.stream().map(Claims.Claim::suite).distinct().toList()) {
      experiments.add(
          CommandLine.populateCommand(
                  new SweepOptions(), requireNonNull(Claims.SUITES.get(suite)).split(" "))
              .experiment(suite));
    }
    RunFolder folder = how.out.folder("reproduce");
    int status = how.sweep(experiments, folder);
    ReportCommand.report(folder);
    Map<String, Double> totals = new HashMap<>();
    folder.forEachRow(
        row -> {
          if (row.repeat() == 1) {
            totals.merge(
                row.suite() + row.config(),
                Math.min(row.wallMs(), requireNonNull(row.timeLimitMs())),
                Double::sum);
          }
        });
    System.out.printf(
        "%nSpeed-up in total time, with stopped runs clipped%n%-14s %8s %8s%n",
        "claim", "post", "ours");
    for (Claims.Claim claim : claims) {
      double ours =
          totals.getOrDefault(claim.suite() + claim.from(), 0.0)
              / totals.getOrDefault(claim.suite() + claim.to(), 0.0);
      System.out.printf(
          Locale.ROOT,
          "%-14s %8s %7.2fx%n",
          claim.id(),
          claim.posted() == null ? "a gain" : String.format(Locale.ROOT, "%.2fx", claim.posted()),
          ours);
    }
    return status;
  }
}
