package prunelab.harness.cli;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import prunelab.harness.solve.FileSolver;
import prunelab.search.Config;
import prunelab.search.Limits;
import prunelab.search.Pin;
import prunelab.search.Problem;

@Command(
    description = "Answers a judge file, one line for each case.",
    footer = "%nExample: echo 4 1 2 3 4 | prunelab solve sticks --config L07 --stats --witness")
final class SolveCommand implements Callable<Integer> {
  @Mixin private final ProblemOptions problem = new ProblemOptions();

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "FILE",
      description = "The input (default: standard input).")
  private Path file = Path.of("-");

  @Option(
      names = "--config",
      paramLabel = "C",
      description = "A config, or a mix such as plain+memo (default: best).")
  private String config = "best";

  @Option(
      names = "--jobs",
      paramLabel = "N",
      converter = Converters.JobCount.class,
      description = "Threads (default: all cores).")
  private int jobs = Runtime.getRuntime().availableProcessors();

  @Option(
      names = "--stats",
      description = "Print each case's nodes, time and cuts on standard error.")
  private boolean stats;

  @Option(
      names = "--witness",
      description = "Check each answer's witness, and print it after a tab.")
  private boolean witness;

  @Option(
      names = "--time-limit",
      paramLabel = "T",
      converter = Converters.Time.class,
      description = "For each case, such as 2s (default: none). A stopped case prints time-limit.")
  private @Nullable Duration timeLimit;

  @Override
  public Integer call() throws IOException {
    Problem<?, ?> chosen = problem.choice().javaProblem().problem();
    Config pinned = chosen.switchboard().config(config);
    Pin.to(pinned);
    Limits limits = timeLimit == null ? Limits.NONE : Limits.ofTime(timeLimit);
    boolean piped = file.toString().equals("-");
    try (InputStream in =
        piped ? new FileInputStream(FileDescriptor.in) : Files.newInputStream(file)) {
      new FileSolver<>(
              chosen,
              pinned,
              limits,
              new FileSolver.Extras(witness, stats),
              new FileOutputStream(FileDescriptor.out),
              System.err)
          .run(piped ? "standard input" : file.toString(), in, jobs);
    }
    return Main.DONE;
  }
}
