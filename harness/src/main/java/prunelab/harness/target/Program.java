package prunelab.harness.target;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import prunelab.harness.process.Exit;
import prunelab.harness.process.ShellLine;
import prunelab.harness.process.Supervisor;
import prunelab.harness.process.Supervisors;
import prunelab.harness.runner.Case;
import prunelab.harness.runner.Result;
import prunelab.harness.runner.Runner;
import prunelab.harness.runner.Words;
import prunelab.input.BadInputException;
import prunelab.reports.folder.Cost;
import prunelab.reports.folder.Status;
import prunelab.search.Config;
import prunelab.search.Limits;
import prunelab.search.Switchboard;
import prunelab.search.WrongAnswerException;

/** A user's shell command that reads the format of a Java problem. It has one config. */
public final class Program implements Target {
  private static final int LONGEST_ANSWER = 100;
  private static final Path HERE = Path.of("").toAbsolutePath();

  private final String command;
  private final JavaTarget problem;
  private final CommandCode code;

  private Program(String command, JavaTarget problem) throws IOException {
    this.command = command;
    this.problem = problem;
    code = new CommandCode(List.of(command), HERE);
  }

  /** Reads {@code NAME=COMMAND}. */
  public static Solver external(String spelling, JavaTarget problem) throws IOException {
    String[] parts = spelling.split("=", 2);
    if (parts.length < 2 || !parts[0].matches("[^\\s,]+") || parts[1].isBlank()) {
      throw new BadInputException(
          "--external: expected NAME=COMMAND, with no space or comma in the name, found '"
              + spelling
              + "'");
    }
    return new Solver(
        new Program(parts[1], problem), new Config(parts[0], "External: " + parts[1], 0));
  }

  @Override
  public Switchboard switchboard() {
    return Switchboard.builder().build();
  }

  @Override
  public Source source() {
    return problem.source();
  }

  @Override
  public List<String> counters() {
    return List.of(Cost.PEAK_BYTES);
  }

  @Override
  public Target authority() {
    return problem;
  }

  @Override
  public boolean provesAnswers() {
    return problem.source().outputIsWitness();
  }

  @Override
  public String command(Config config) {
    return command;
  }

  @Override
  public Map<String, String> code(Config config) {
    // The problem's code makes the cases, and judges the answers.
    Map<String, String> all = new TreeMap<>(problem.code(config));
    all.putAll(code.digests());
    return all;
  }

  @Override
  public Runner runner(Runner.Setup setup) {
    Supervisors supervisors = new Supervisors(setup.memoryBytes());
    return new Runner() {
      @Override
      public Result run(Config config, Case input, Limits limits) {
        return supervisors.lend(
            supervisor -> {
              Path file = supervisor.file("case.in", source().file(input));
              Exit exit = supervisor.run(new ShellLine(command, HERE, file), limits.nanos());
              code.requireUnchanged();
              return result(input, exit);
            });
      }

      @Override
      public void close() {
        supervisors.close();
      }
    };
  }

  private Result result(Case input, Exit exit) {
    if (exit.status() != Status.SOLVED) {
      return Result.of(
          exit.status(),
          exit.status().failed()
              ? "it printed more than " + (Supervisor.MOST_BYTES >> 20) + " MiB"
              : "",
          exit.cost());
    } else if (exit.exitStatus() != 0) {
      return Result.died("it", exit.exitStatus(), exit.errors(), exit.cost());
    }
    String line = exit.output().strip().replaceAll("\\s+", " ");
    try {
      WrongAnswerException.require(
          !line.isEmpty(), "it printed nothing" + Words.quoted(exit.errors()));
      String answer = problem.source().answerIn(input, line);
      WrongAnswerException.require(
          answer.length() <= LONGEST_ANSWER, "it printed far more than an answer");
      return new Result(Status.SOLVED, Words.visible(answer), "", exit.cost());
    } catch (WrongAnswerException wrong) {
      return Result.of(Status.WRONG, String.valueOf(wrong.getMessage()), exit.cost());
    } catch (NumberFormatException garbled) {
      return Result.of(
          Status.WRONG,
          "its output is not a list of numbers: " + Words.visible(Words.shortened(line)),
          exit.cost());
    }
  }
}
