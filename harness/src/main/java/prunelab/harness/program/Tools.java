package prunelab.harness.program;

import java.nio.file.Path;
import java.time.Duration;
import prunelab.harness.process.ShellLine;
import prunelab.harness.process.Supervisors;
import prunelab.harness.runner.Exit;
import prunelab.harness.runner.Words;
import prunelab.input.BadInputException;
import prunelab.reports.folder.Status;

/**
 * Runs a program file's other commands: its build, its generator, its validator and its checker.
 */
final class Tools {
  /** They are not measured, but must not hang a sweep for good. */
  static final Duration LIMIT = Duration.ofMinutes(10);

  private static final long MEMORY_BYTES = 1L << 40;
  private static final Supervisors SUPERVISORS = new Supervisors(MEMORY_BYTES);

  private Tools() {}

  /** The command may first write the files that it names. */
  static Exit run(Supervisors.Loan<String> command, Path folder, Duration limit) {
    return SUPERVISORS.lend(
        supervisor ->
            supervisor.run(
                new ShellLine(
                    command.with(supervisor), folder, supervisor.file("nothing", ""), true),
                limit.toNanos()));
  }

  /** The output of a command that must succeed. {@code what} starts the message if it does not. */
  static String require(String what, String command, Path folder) {
    Exit exit = run(supervisor -> command, folder, LIMIT);
    if (exit.status() != Status.SOLVED || exit.exitStatus() != 0) {
      String how =
          exit.status() == Status.SOLVED
              ? "ended with status " + exit.exitStatus()
              : exit.status().failed() ? "printed too much" : "did not end";
      throw new BadInputException(
          what
              + " "
              + how
              + Words.opening(exit.errors().isBlank() ? exit.output() : exit.errors())
              + "\n  The command was: "
              + command);
    }
    return exit.output();
  }
}
