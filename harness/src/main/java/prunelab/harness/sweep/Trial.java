package prunelab.harness.sweep;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import prunelab.harness.worker.Result;
import prunelab.reports.folder.Status;

/** One instance on its way through the contenders, with the answer that they all must give. */
final class Trial {
  /** The config whose answers the others are held to. */
  static final String REFEREE = "best";

  final int index;
  final Instances.Instance instance;
  private boolean refereeAsked;
  private @Nullable String answer;
  private String answeredBy = REFEREE;

  Trial(int index, Instances.Instance instance) {
    this.index = index;
    this.instance = instance;
  }

  /**
   * Marks a result wrong if it differs from the referee's. The referee is asked once, and only when
   * there is an answer to compare. If it hits a limit, the first of our configs to answer stands
   * in. A user's program never does, so until then its answers cannot be judged, and count as
   * errors.
   */
  synchronized Result judge(Contender contender, Result result, Supplier<Result> referee) {
    if (result.status() != Status.SOLVED) {
      return result;
    }
    if (!refereeAsked) {
      refereeAsked = true;
      Result reference = contender.name().equals(REFEREE) ? result : referee.get();
      answer = reference.status() == Status.SOLVED ? reference.answer() : null;
    }
    if (answer == null) {
      if (contender instanceof Contender.External) {
        return result.failed(
            Status.ERROR,
            "its answer " + result.answer() + " cannot be judged, as " + REFEREE + " hit a limit");
      }
      answer = result.answer();
      answeredBy = contender.name();
    }
    return result.answer().equals(answer)
        ? result
        : result.failed(
            Status.WRONG,
            "its answer is " + result.answer() + ", but that of " + answeredBy + " is " + answer);
  }
}
