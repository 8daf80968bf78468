package prunelab.harness.runner;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import prunelab.reports.folder.Cost;
import prunelab.reports.folder.Status;

/**
 * What came of one run.
 *
 * @param fault why the run is wrong or failed, in one or more lines; else empty
 */
public record Result(Status status, String answer, String fault, Cost cost) {
  /** A shell adds this to the number of the signal that ended a process. */
  public static final int SIGNALLED = 128;

  private static final Map<Integer, String> SIGNALS =
      Map.of(6, "abort", 8, "arithmetic error", 9, "killed", 11, "segmentation fault");
  private static final List<Integer> STOP_SIGNALS = List.of(1, 2, 9, 15);

  /** A run without an answer. */
  public static Result of(Status status, String fault, Cost cost) {
    return new Result(status, "", fault, cost);
  }

  /** A process that ended badly. {@code who} starts the sentence. */
  public static Result died(String who, int exitStatus, String lastWords, Cost cost) {
    if (STOP_SIGNALS.contains(exitStatus - SIGNALLED)) {
      // Ctrl-C and scancel hit the whole process tree. If we are next, this run must leave no row.
      new CompletableFuture<>().completeOnTimeout(who, 1, TimeUnit.SECONDS).join();
    }
    String signal = SIGNALS.get(exitStatus - SIGNALLED);
    return of(
        Status.ERROR,
        who
            + " ended with status "
            + exitStatus
            + (signal == null ? "" : " (" + signal + ")")
            + Words.quoted(lastWords),
        cost);
  }

  /** The same run, found to be at fault. */
  public Result failed(Status how, String why) {
    return new Result(how, answer, why, cost);
  }

  /** Whether the shell could not execute (126) or find (127) a program. */
  public boolean neverStarted() {
    return fault.matches("(?s)it ended with status 12[67]\\b.*");
  }
}
