package prunelab.harness.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import prunelab.generators.Generator;
import prunelab.harness.sweep.Experiment;
import prunelab.harness.worker.Subject;
import prunelab.input.BadInputException;
import prunelab.reports.folder.Suite;
import prunelab.search.Config;

/** The instances of a sweep, and the limits on each run. */
final class ExperimentOptions {
  private static final int DEFAULT_REPEATS = 3;

  @Mixin final ProblemOptions problem = new ProblemOptions();
  @Mixin private final FamilyOptions generated = new FamilyOptions();

  @Option(
      names = "--input",
      arity = "1..*",
      paramLabel = "FILE",
      description = "Judge files to run instead of generated instances.")
  private List<Path> files = new ArrayList<>();

  @Option(
      names = "--time-limit",
      paramLabel = "T",
      converter = Units.Time.class,
      description =
          "For each run, such as 500ms (default: the problem's own, or none with --node-limit).")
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
      description = "The heap of a worker (default: 2g).")
  private long memoryLimit = 2L << 30;

  @Option(
      names = "--repeats",
      paramLabel = "R",
      converter = Units.Count.class,
      description =
          "Timings of each run, each in a fresh worker (default: " + DEFAULT_REPEATS + ").")
  private @Nullable Integer repeats;

  @Option(
      names = "--nodes-only",
      description = "Count nodes only: shared workers, no warm-up, no repeats.")
  private boolean nodesOnly;

  Experiment experiment(String name, List<Config> configs) throws IOException {
    if (!files.isEmpty() && !generated.isEmpty()) {
      throw new BadInputException(
          "--input cannot be combined with --family, --size, --param, --count or --seed");
    }
    if (nodesOnly && repeats != null && repeats > 1) {
      throw new BadInputException(
          "--nodes-only cannot be combined with --repeats, as node counts never vary");
    }
    Subject subject = problem.subject();
    Generator.Defaults defaults = subject.generator().defaults();
    List<Suite.Batch> batches =
        files.isEmpty()
            ? generated.batches(subject.generator(), defaults.sizes(), defaults.count())
            : List.of();
    Duration time = timeLimit == null && nodeLimit == null ? defaults.timeLimit() : timeLimit;
    Suite.Method method =
        new Suite.Method(
            time == null ? null : time.toNanos() / 1e6,
            nodeLimit,
            memoryLimit,
            nodesOnly ? 1 : Objects.requireNonNullElse(repeats, DEFAULT_REPEATS),
            nodesOnly);
    return new Experiment(name, subject, configs, batches, files, method);
  }
}
