package prunelab.harness.cli;

import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import prunelab.harness.runner.Runner;
import prunelab.harness.spec.MethodChoice;
import prunelab.harness.worker.Jvm;

/** How each run is limited and measured. */
final class MethodOptions {
  static final String EFFORT =
      "Estimate with X times the usual work, which is about a second each.";

  @Option(
      names = "--time-limit",
      paramLabel = "T",
      converter = Converters.Time.class,
      description =
          "CPU time for each run, such as 500ms (default: the problem's own, or none with --node-limit).")
  private @Nullable Duration timeLimit;

  @Option(
      names = "--node-limit",
      paramLabel = "N",
      converter = Converters.Whole.class,
      description = "For each run, such as 1e7. It stops a run at the same node every time.")
  private @Nullable Long nodeLimit;

  @Option(
      names = "--memory-limit",
      paramLabel = "M",
      converter = Converters.Bytes.class,
      description = "The heap of a worker, and the memory of a program (default: 2g).")
  private long memoryLimit = Jvm.DEFAULT_HEAP;

  @Option(
      names = "--repeats",
      paramLabel = "R",
      converter = Converters.Count.class,
      description =
          "Timings of each run, each with newly compiled code (default: "
              + Runner.Setup.DEFAULT_REPEATS
              + ").")
  private @Nullable Integer repeats;

  @Option(
      names = "--nodes-only",
      description =
          "Count nodes only: shared workers, no warm-up, no repeats, and by default a limit of 1e7 nodes.")
  private boolean nodesOnly;

  @Option(
      names = "--estimate",
      description = "Estimate the nodes and time that each stopped run would have taken.")
  private boolean estimate;

  @Option(
      names = "--estimate-effort",
      paramLabel = "X",
      converter = Converters.Effort.class,
      description = EFFORT)
  private @Nullable Double effort;

  MethodChoice choice() {
    return new MethodChoice(
        timeLimit,
        nodeLimit,
        memoryLimit,
        repeats,
        nodesOnly,
        Objects.requireNonNullElse(effort, estimate ? 1.0 : 0.0));
  }
}
