package prunelab.harness.program;

import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import prunelab.harness.runner.Case;
import prunelab.harness.runner.Exit;
import prunelab.harness.runner.Runner;
import prunelab.harness.worker.Jvm;
import prunelab.reports.folder.Status;
import prunelab.search.Config;
import prunelab.search.Limits;

/** What a program prints on standard error with its trace on. */
public record TracedRun(String trace, Exit exit, OptionalLong ownCount, String answer) {
  /** It holds more nodes than a page does, and less than a supervisor keeps. */
  private static final int MOST_BYTES = 15_000_000;

  private static final String ENDED = "@ended with status ";
  private static final Pattern ENDING = Pattern.compile(ENDED + "(\\d+)\n\\z");

  /** The same program, for {@link #of}. A search that never ends dies of the closed pipe. */
  public static Program traced(Program program) {
    return new Program(
        program.file.traced(
            command ->
                "{ { ("
                    + command
                    + "\n); echo \""
                    + ENDED
                    + "$?\" >&2; } 2>&1 >&3 | head -c "
                    + MOST_BYTES
                    + " >&2; } 3>&1"),
        program.host().orElse(null));
  }

  /** Its exit is solved only if the program ran to its end. */
  public static TracedRun of(Program traced, Config config, Case input, Limits limits) {
    try (ProcessRunner runner =
        new ProcessRunner(traced, Runner.Setup.counting(Jvm.DEFAULT_HEAP))) {
      Exit exit = runner.exit(config, input, limits);
      String all = exit.errors();
      Matcher ending =
          ENDING.matcher(all).region(Math.max(0, all.length() - 2 * ENDED.length()), all.length());
      boolean ended = ending.find();
      String trace = all.substring(0, ended ? ending.start() : all.lastIndexOf('\n') + 1);
      if (!ended || exit.status() != Status.SOLVED) {
        return new TracedRun(
            trace,
            exit.status() == Status.SOLVED ? exit.endedAs(Status.NODE_LIMIT, 0) : exit,
            OptionalLong.empty(),
            "");
      }
      Reading reading = traced.file.reading();
      Exit own = reading.ending(exit.endedAs(Status.SOLVED, Integer.parseInt(ending.group(1))));
      return new TracedRun(
          trace,
          reading.okStatuses().contains(own.exitStatus())
              ? own
              : own.endedAs(Status.ERROR, own.exitStatus()),
          reading.costOf(own.endedAs(Status.TIME_LIMIT, 0)).nodes(),
          answerToCompare(traced, own));
    }
  }

  /** Empty where answers that differ could all be right, or there is none. */
  private static String answerToCompare(Program traced, Exit exit) {
    Reading reading = traced.file.reading();
    if (exit.status() != Status.SOLVED
        || !reading.answers()
        || traced.checker != null
        || traced.problem().isPresent()) {
      return "";
    }
    return reading.answer() == null
        ? reading.answerIn(exit)
        : reading.answerMatchIn(exit).map(Finder.Match::group).orElse("");
  }
}
