package prunelab.harness.program;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Setup;
import prunelab.harness.backend.Digests;
import prunelab.harness.process.ShellLine;
import prunelab.harness.process.Supervisor;
import prunelab.harness.process.Supervisors;
import prunelab.harness.runner.Case;
import prunelab.harness.runner.Exit;
import prunelab.harness.runner.Outputs;
import prunelab.harness.runner.Result;
import prunelab.harness.runner.Runner;
import prunelab.harness.runner.Words;
import prunelab.reports.folder.Cost;
import prunelab.reports.folder.Status;
import prunelab.search.Config;
import prunelab.search.Limits;
import prunelab.search.WrongAnswerException;

/** Runs a user's program, a process for each case, and reads what it has printed. */
final class ProcessRunner implements Runner {
  private static final int LONGEST_ANSWER = 100;

  private final Program program;
  private final ProgramFile file;
  private final Setup setup;
  private final Supervisors supervisors;
  private final @Nullable Checker checker;

  ProcessRunner(Program program, Setup setup) {
    this.program = program;
    this.setup = setup;
    file = program.file;
    supervisors = new Supervisors(setup.memoryBytes());
    String check = file.check();
    checker = check == null ? null : new Checker(check, file.folder());
  }

  @Override
  public Result run(Config config, Case input, Limits limits) {
    Outputs outputs = setup.outputs();
    if (outputs == null) {
      return result(config, input, exit(config, input, limits), limits);
    }
    Outputs.Slot slot =
        outputs.slot(
            config.name(),
            input,
            setup.repeat(),
            Digests.of(program.command(config) + program.code.digests() + input.text()),
            limits.nanos() + " ns, " + setup.memoryBytes() + " bytes");
    // What cannot be read now is no substitute for a run, as an error deserves another try.
    Optional<Result> again =
        slot.kept()
            .map(exit -> result(config, input, exit, limits))
            .filter(result -> result.status() != Status.ERROR);
    if (again.isPresent()) {
      slot.reused();
      return again.get();
    }
    Exit exit = exit(config, input, limits);
    slot.keep(exit);
    return result(config, input, exit, limits);
  }

  Exit exit(Config config, Case input, Limits limits) {
    return supervisors.lend(
        supervisor -> {
          Path path = fileOf(input, supervisor);
          Path standardInput =
              Template.has(file.command(), "input")
                  ? supervisor.file("nothing", new byte[0])
                  : path;
          Exit exit =
              supervisor.run(
                  new ShellLine(program.line(config, path), file.folder(), standardInput),
                  limits.nanos());
          program.code.requireUnchanged();
          return exit;
        });
  }

  Result result(Config config, Case input, Exit exit, Limits limits) {
    Reading reading = file.reading();
    if (exit.status().failed()) {
      return Result.of(
          Status.ERROR,
          "it printed more than " + (Supervisor.MOST_BYTES >> 20) + " MiB",
          exit.cost());
    } else if (exit.status().stopped()) {
      return Result.of(exit.status(), "", reading.costOf(exit));
    } else if (!program.finished(exit)) {
      return Result.died(
          "it",
          exit.exitStatus(),
          exit.errors().isBlank() && file.reading().answer() != null
              ? exit.output()
              : exit.errors(),
          exit.cost());
    }
    try {
      Cost cost = reading.costOf(exit);
      Result read = answered(input, exit, cost);
      return checker == null || read.status() != Status.SOLVED
          ? read
          : checked(checker, read, config, input, exit, limits);
    } catch (Reading.UnreadableException unreadable) {
      return Result.of(
          Status.ERROR,
          unreadable.getMessage()
              + "; it ended with status "
              + exit.exitStatus()
              + Words.quoted(exit.output() + "\n" + exit.errors()),
          exit.cost());
    }
  }

  private Result answered(Case input, Exit exit, Cost cost) {
    // Where a checker accepts many outputs, a whole output is nothing to compare.
    if (!file.reading().answers()
        || (checker != null && file.reading().answer() == null && file.problem() == null)) {
      return Result.of(Status.SOLVED, "", cost);
    }
    String line = file.reading().answerIn(exit);
    try {
      WrongAnswerException.require(
          !line.isEmpty(), "it printed nothing" + Words.quoted(exit.errors()));
      String answer = Words.visible(program.answerIn(input, line).orElse(line));
      return new Result(
          Status.SOLVED,
          answer.length() <= LONGEST_ANSWER
              ? answer
              : answer.substring(0, LONGEST_ANSWER / 2) + "... #" + Digests.of(answer),
          "",
          cost);
    } catch (WrongAnswerException wrong) {
      return Result.of(Status.WRONG, String.valueOf(wrong.getMessage()), cost);
    } catch (NumberFormatException garbled) {
      return Result.of(
          Status.WRONG,
          "its output is not a list of numbers: " + Words.visible(Words.shortened(line)),
          cost);
    }
  }

  private Result checked(
      Checker check, Result result, Config config, Case input, Exit exit, Limits limits) {
    Config plain = file.switchboard().config("plain");
    String jury =
        check
            .jury(
                input,
                () ->
                    config.sameSearchAs(plain)
                        ? Optional.of(exit.output())
                        : Optional.of(exit(plain, input, limits))
                            .filter(program::finished)
                            .map(Exit::output))
            .orElse(exit.output());
    return supervisors.lend(
        supervisor ->
            check.judge(
                result,
                fileOf(input, supervisor),
                supervisor.file("printed.txt", exit.output()),
                supervisor.file("jury.txt", jury)));
  }

  private Path fileOf(Case input, Supervisor supervisor) throws IOException {
    Path original = input.file();
    return original != null
        ? original
        : supervisor.file("case" + file.suffix(), program.source().file(input));
  }

  @Override
  public void close() {
    supervisors.close();
  }
}
