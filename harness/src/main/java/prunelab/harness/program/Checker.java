package prunelab.harness.program;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import prunelab.harness.process.Supervisor;
import prunelab.harness.runner.Exit;
import prunelab.harness.runner.Result;
import prunelab.harness.runner.Words;
import prunelab.reports.folder.Answers;
import prunelab.reports.folder.Evidence;
import prunelab.reports.folder.Status;
import prunelab.search.Limits;

/**
 * A user's checker, called as testlib's or Kattis's are.
 *
 * @param folder where it runs
 */
record Checker(String command, Path folder) {
  private static final List<Integer> RIGHT = List.of(0, 42);
  private static final List<Integer> WRONG = List.of(1, 2, 43);
  private static final int POINTS = 7;
  private static final Pattern POINTS_GIVEN = Pattern.compile("points\\W*?(-?\\d[\\d.e+-]*)");
  private static final Duration GRACE = Duration.ofSeconds(10);

  /** Writes a file for the checker, or names one of the user's. */
  @FunctionalInterface
  interface Argument {
    Path in(Supervisor supervisor) throws IOException;
  }

  boolean needsAnswer() {
    return Template.has(command, "answer");
  }

  /** The run as the checker finds it. Only one that needs no answer may be given none. */
  Result check(
      Result run, Argument input, @Nullable Argument answer, Evidence evidence, Limits limits) {
    Duration limit =
        limits.nanos() == Limits.UNLIMITED ? Tools.LIMIT : GRACE.plusNanos(limits.nanos());
    Exit exit =
        call(input, supervisor -> supervisor.file("printed.txt", run.output()), answer, limit);
    String words = Words.quoted(exit.output() + "\n" + exit.errors());
    if (exit.status() != Status.SOLVED) {
      return failure(
          run,
          exit.status().failed()
              ? "printed too much"
              : "did not end within " + limit.toSeconds() + " s");
    } else if (RIGHT.contains(exit.exitStatus())) {
      return run.passed(evidence);
    } else if (WRONG.contains(exit.exitStatus())) {
      // An interpreter that cannot find or parse a script exits with 1 or 2, too.
      Exit control =
          answer == null || exit.errors().isBlank() ? null : call(input, answer, answer, limit);
      return control != null
              && control.exitStatus() == exit.exitStatus()
              && control.errors().equals(exit.errors())
          ? failure(run, "rejects the right answer in the same words" + words)
          : run.judged(Status.WRONG, evidence, "the checker rejects its output" + words);
    } else if (exit.exitStatus() != POINTS || pointsIn(exit).isEmpty()) {
      return failure(run, "ended with status " + exit.exitStatus() + words);
    } else if (answer == null) {
      return run.passed(Evidence.NONE);
    }
    String full = pointsIn(call(input, answer, answer, limit)).orElse("all");
    return Answers.same(pointsIn(exit).orElseThrow(), full, null)
        ? run.passed(evidence)
        : run.judged(
            Status.WRONG,
            evidence,
            "the checker gives it "
                + pointsIn(exit).orElseThrow()
                + " points, and the right answer "
                + full
                + words);
  }

  private static Result failure(Result run, String how) {
    return run.judged(
            Status.ERROR,
            Evidence.UNKNOWN,
            "the checker has failed, and not the program: it " + how)
        .blamingSetup(true);
  }

  private static Optional<String> pointsIn(Exit exit) {
    return POINTS_GIVEN
        .matcher(exit.errors() + "\n" + exit.output())
        .results()
        .findFirst()
        .map(match -> match.group(1))
        .filter(points -> exit.exitStatus() == POINTS);
  }

  private Exit call(Argument input, Argument output, @Nullable Argument answer, Duration limit) {
    return Tools.run(
        supervisor ->
            Template.withPaths(
                command,
                Map.of(
                    "input",
                    input.in(supervisor),
                    "output",
                    output.in(supervisor),
                    "answer",
                    answer == null ? folder : answer.in(supervisor))),
        folder,
        limit);
  }
}
