package prunelab.harness.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import prunelab.harness.backend.Backend;
import prunelab.harness.backend.JavaBackend;
import prunelab.harness.backend.Runners;
import prunelab.harness.backend.Solver;
import prunelab.harness.estimate.Forecast;
import prunelab.harness.estimate.ForecastText;
import prunelab.harness.runner.Case;
import prunelab.harness.runner.Result;
import prunelab.harness.runner.Runner;
import prunelab.harness.worker.Jvm;
import prunelab.search.Config;
import prunelab.search.Jobs;
import prunelab.search.Limits;

@Command(
    description =
        "Says how long each config would take on one case, even if it would never end, and where its nodes go.",
    footer = "%nExample: prunelab estimate sticks examples/hard-sticks.in --configs L01,L04,L12")
final class EstimateCommand implements Callable<Integer> {
  /** Long enough to show the pace of compiled code. */
  private static final Limits FOR_THE_PACE = Limits.ofTime(Duration.ofMillis(200));

  @Mixin private final ProblemOptions problem = new ProblemOptions();

  @Parameters(index = "1", paramLabel = "FILE", description = "A judge file.")
  private Path file = Path.of("");

  @Mixin private final CaseOptions chosen = new CaseOptions();
  @Mixin private final ConfigsOption configs = new ConfigsOption();

  @Option(
      names = "--estimate-effort",
      paramLabel = "X",
      converter = Converters.Effort.class,
      description = MethodOptions.EFFORT)
  private double effort = 1;

  @Override
  public Integer call() throws IOException {
    Backend backend = new JavaBackend(problem.choice().javaProblem());
    Case input = chosen.read(backend.source(), file);
    List<Config> all =
        configs.configs(backend.switchboard(), backend.description().defaults().configs());

    Map<Config, Forecast> forecasts = new ConcurrentHashMap<>();
    try (Runners estimating = new Runners(Runner.Setup.counting(Jvm.DEFAULT_HEAP))) {
      Jobs.each(
          RunOptions.defaultJobs(),
          all,
          config ->
              forecasts.put(config, forecast(new Solver(backend, config), input, estimating)));
    }
    List<Forecast> inOrder =
        all.stream().map(config -> requireNonNull(forecasts.get(config))).toList();
    List<Forecast> failed =
        inOrder.stream().filter(forecast -> forecast.run().status().failed()).toList();
    failed.forEach(
        forecast -> System.err.println(forecast.config() + " fails: " + forecast.run().fault()));
    System.out.print(
        ForecastText.of(inOrder.stream().filter(forecast -> !failed.contains(forecast)).toList()));
    return Main.statusAfter(failed.size());
  }

  private Forecast forecast(Solver solver, Case input, Runners estimating) {
    Result run;
    try (Runners timing =
        new Runners(new Runner.Setup(Jvm.DEFAULT_HEAP, 1, List.of(input), null))) {
      run = timing.run(solver, input, FOR_THE_PACE);
    }
    return new Forecast(solver.name(), run, estimating.estimate(solver, input, effort));
  }
}
