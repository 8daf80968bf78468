package prunelab.harness.sweep;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import prunelab.harness.worker.Result;
import prunelab.reports.folder.Status;

/** One instance on its way through the configs, with the answer that they all must give. */
final class Trial {
  /** The config whose answers the others are held to. */
  static final String REFEREE = "best";

  final int index;
  final Instances.Instance instance;
  private @Nullable String answer;
  private String answeredBy = REFEREE;

  Trial(int index, Instances.Instance instance) {
    this.index = index;
    this.instance = instance;
  }

  /**
   * Marks a result wrong if it differs from the referee's. The referee is asked once, and only when
   * there is an answer to compare. If it hits a limit, the first answer stands in for it.
   */
  synchronized Result judge(String config, Result result, Supplier<Result> referee) {
    if (result.status() != Status.SOLVED) {
      return result;
    }
    if (answer == null) {
      Result reference = config.equals(REFEREE) ? result : referee.get();
      boolean known = reference.status() == Status.SOLVED;
      answer = known ? reference.answer() : result.answer();
      answeredBy = known ? REFEREE : config;
    }
    return result.answer().equals(answer)
        ? result
        : result.wrong(
            "its answer is " + result.answer() + ", but that of " + answeredBy + " is " + answer);
  }
}
