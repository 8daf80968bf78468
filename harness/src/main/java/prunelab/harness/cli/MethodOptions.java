package prunelab.harness.cli;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import prunelab.harness.worker.Jvm;
import prunelab.input.BadInputException;
import prunelab.reports.folder.Suite;

/** How each run is limited and measured. */
final class MethodOptions {
  static final String EFFORT =
      "Estimate with X times the usual work, which is about a second each.";
  private static final int DEFAULT_REPEATS = 3;
  private static final Long DEFAULT_NODE_LIMIT = 10_000_000L;

  @Option(
      names = "--time-limit",
      paramLabel = "T",
      converter = Units.Time.class,
      description =
          "CPU time for each run, such as 500ms (default: the problem's own, or none with --node-limit).")
  private @Nullable Duration timeLimit;

  @Option(
      names = "--node-limit",
      paramLabel = "N",
      converter = Units.Whole.class,
      description = "For each run, such as 1e7. It stops a run at the same node every time.")
  private @Nullable Long nodeLimit;

  @Option(
      names = "--memory-limit",
      paramLabel = "M",
      converter = Units.Bytes.class,
      description = "The heap of a worker, and the memory of an external program (default: 2g).")
  private long memoryLimit = Jvm.DEFAULT_HEAP;

  @Option(
      names = "--repeats",
      paramLabel = "R",
      converter = Units.Count.class,
      description =
          "Timings of each run, each in a fresh worker (default: " + DEFAULT_REPEATS + ").")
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
      converter = Units.Effort.class,
      description = EFFORT)
  private @Nullable Double effort;

  /** 0 for no estimates. */
  double estimateEffort() {
    return Objects.requireNonNullElse(effort, estimate ? 1.0 : 0.0);
  }

  Suite.Method method(Duration defaultTimeLimit, boolean withExternals) {
    // A process needs time to start, and no node limit can stop it.
    Duration forProcess = Collections.max(List.of(defaultTimeLimit, Duration.ofSeconds(1)));
    Duration forSearch = nodesOnly || nodeLimit != null ? null : defaultTimeLimit;
    Duration time = timeLimit != null ? timeLimit : withExternals ? forProcess : forSearch;
    return nodesOnly
        ? inNodes(time)
        : new Suite.Method(
            millis(time),
            nodeLimit,
            memoryLimit,
            Objects.requireNonNullElse(repeats, DEFAULT_REPEATS),
            false);
  }

  /** A study's own method, with what the user has said. A limit given replaces the study's. */
  Suite.Method over(Suite.Method study, boolean isProgram) {
    if (study.nodesOnly()) {
      requireOneRepeat();
    } else if (nodesOnly) {
      throw new BadInputException(
          "--nodes-only measures no time; expected a --measure that is a count");
    }
    boolean limited = timeLimit != null || (nodeLimit != null && !isProgram);
    return new Suite.Method(
        limited ? millis(timeLimit) : study.timeLimitMs(),
        limited ? nodeLimit : study.nodeLimit(),
        memoryLimit,
        Objects.requireNonNullElse(repeats, study.repeats()),
        study.nodesOnly());
  }

  private void requireOneRepeat() {
    if (repeats != null && repeats > 1) {
      throw new BadInputException(
          "--repeats: expected 1, as this run counts only nodes, which never vary");
    }
  }

  private Suite.Method inNodes(@Nullable Duration time) {
    requireOneRepeat();
    // By default nodes set the limit, as a clock would make the counts of stopped runs vary.
    Long nodes = nodeLimit == null && timeLimit == null ? DEFAULT_NODE_LIMIT : nodeLimit;
    return new Suite.Method(millis(time), nodes, memoryLimit, 1, true);
  }

  private static @Nullable Double millis(@Nullable Duration time) {
    return time == null ? null : time.toNanos() / 1e6;
  }
}
