package prunelab.harness.runner;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import prunelab.reports.folder.Cost;
import prunelab.reports.folder.Evidence;
import prunelab.reports.folder.Status;

/**
 * What came of one run.
 *
 * @param output all that a finished run printed for the judge
 * @param fault why the run is wrong, failed or in dispute, in one or more lines; else empty
 * @param mayBeSetup whether the fault is of a kind that a mistake in a program file causes
 */
public record Result(
    Status status,
    String answer,
    String output,
    Cost cost,
    Evidence evidence,
    String fault,
    boolean mayBeSetup) {
  /** A shell adds this to the number of the signal that ended a process. */
  public static final int SIGNALLED = 128;

  private static final Map<Integer, String> SIGNALS =
      Map.of(6, "abort", 8, "arithmetic error", 9, "killed", 11, "segmentation fault");
  private static final List<Integer> STOP_SIGNALS = List.of(1, 2, 9, 15);

  /** A finished run that nobody has judged yet. */
  public static Result solved(String answer, String output, Cost cost) {
    return new Result(Status.SOLVED, answer, output, cost, Evidence.PENDING, "", false);
  }

  /** A run without an answer. */
  public static Result of(Status status, String fault, Cost cost) {
    return new Result(status, "", "", cost, Evidence.UNKNOWN, fault, false);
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

  /** The same run, found right. */
  public Result passed(Evidence by) {
    return judged(Status.SOLVED, by, "");
  }

  public Result judged(Status how, Evidence by, String why) {
    return new Result(how, answer, output, cost, by, why, false);
  }

  public Result blamingSetup(boolean may) {
    return new Result(status, answer, output, cost, evidence, fault, may);
  }

  /** Whether it is wrong, failed or in dispute. */
  public boolean isFault() {
    return !fault.isEmpty() || status.failed();
  }
}
