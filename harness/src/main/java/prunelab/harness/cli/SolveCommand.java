package prunelab.harness.cli;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import prunelab.harness.solve.FileSolver;
import prunelab.harness.spec.ProblemChoice;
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

  /**
   * Answers {@code solve PROBLEM [FILE]}, perhaps with {@code --config} and {@code --jobs}, without
   * picocli, which takes longer to start than a judge's file to solve. Other lines it leaves alone.
   *
   * @return whether it has taken the line
   */
  static boolean answersPlainLine(String[] args) throws IOException {
    if (args.length < 2 || !args[0].equals("solve")) {
      return false;
    }
    List<String> words = new ArrayList<>();
    SolveCommand command = new SolveCommand();
    for (int i = 1; i < args.length; i++) {
      String next = i + 1 < args.length ? args[i + 1] : "";
      if (isPlain(args[i])) {
        words.add(args[i]);
      } else if (args[i].equals("--config") && isPlain(next)) {
        command.config = args[++i];
      } else if (args[i].equals("--jobs") && next.length() == 1 && "123456789".contains(next)) {
        command.jobs = Integer.parseInt(args[++i]);
      } else {
        return false;
      }
    }
    if (words.isEmpty() || words.size() > 2) {
      return false;
    }
    if (words.size() == 2) {
      command.file = Path.of(words.get(1));
    }
    command.solve(new ProblemChoice(words.get(0), Map.of(), List.of()));
    return true;
  }

  private static boolean isPlain(String word) {
    return !word.isEmpty() && !word.startsWith("-") && !word.startsWith("@");
  }

  @Override
  public Integer call() throws IOException {
    solve(problem.choice());
    return Main.DONE;
  }

  private void solve(ProblemChoice choice) throws IOException {
    Problem<?, ?> chosen = choice.javaProblem().problem();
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
  }
}
