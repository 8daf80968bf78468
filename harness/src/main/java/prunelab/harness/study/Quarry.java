package prunelab.harness.study;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import prunelab.harness.sweep.Contender;
import prunelab.harness.worker.ExternalRun;
import prunelab.harness.worker.Jvm;
import prunelab.harness.worker.Result;
import prunelab.input.BadInputException;
import prunelab.reports.folder.Status;
import prunelab.search.End;
import prunelab.search.Limits;
import prunelab.search.Problem;
import prunelab.search.Run;
import prunelab.search.Solution;
import prunelab.search.WrongAnswerException;

/** The config or program that a hunt is after, on single instances. */
public final class Quarry<I, S extends Solution> {
  /**
   * What an instance costs.
   *
   * @param amount nodes for a config, and milliseconds for a program
   * @param stopped whether a limit ended the run, so that the amount is a lower bound
   * @param fault why the run failed, or empty
   */
  record Cost(double amount, boolean stopped, String fault) {}

  /** How a run ends when the shell cannot execute (126) or find (127) its command. */
  private static final String NEVER_STARTED = "it ended with status 12[67]\\b.*";

  private final Problem<I, S> problem;
  private final Contender contender;
  private long skipped;

  public Quarry(Problem<I, S> problem, Contender contender) {
    this.problem = problem;
    this.contender = contender;
  }

  Problem<I, S> problem() {
    return problem;
  }

  /** The calls of {@link #fault} that a limit left without a verdict. */
  long skipped() {
    return skipped;
  }

  Cost cost(I instance, Limits limits) {
    if (contender instanceof Contender.Own own) {
      Run<S> run = Run.of(problem, instance, own.config(), limits);
      return new Cost((double) run.nodes(), run.end() != End.SOLVED, "");
    }
    Result result = result(instance, limits);
    return new Cost(
        result.wallMs(), result.status().stopped(), result.status().failed() ? result.fault() : "");
  }

  String describe(Cost cost) {
    String amount =
        contender instanceof Contender.Own
            ? (long) cost.amount + " nodes"
            : Math.round(cost.amount) + " ms";
    return contender.name() + " needs " + (cost.stopped ? "at least " : "") + amount;
  }

  /** How it is wrong on the instance, or empty if it is right or either side hits the limit. */
  Optional<String> fault(I instance, Limits limits) {
    Result result = result(instance, limits);
    if (result.status() != Status.SOLVED) {
      skipped += result.status().stopped() ? 1 : 0;
      return result.status().failed()
          ? Optional.of(contender.name() + " fails: " + result.fault())
          : Optional.empty();
    }
    Optional<S> reference = reference(instance, limits);
    skipped += reference.isEmpty() ? 1 : 0;
    return reference
        .map(Solution::answer)
        .filter(right -> !right.equals(result.answer()))
        .map(
            right ->
                contender.name()
                    + " is wrong: its answer is "
                    + result.answer()
                    + ", and the right one is "
                    + right);
  }

  /** The checked solution of {@code best}, or of {@code blog} if the hunt is after {@code best}. */
  Optional<S> reference(I instance, Limits limits) {
    return solve(contender.name().equals("best") ? "blog" : "best", instance, limits);
  }

  Optional<S> solve(String config, I instance, Limits limits) {
    Optional<S> solution =
        Optional.ofNullable(
            Run.of(problem, instance, problem.switchboard().config(config), limits).solution());
    solution.ifPresent(found -> problem.check(instance, found));
    return solution;
  }

  private Result result(I instance, Limits limits) {
    try {
      if (contender instanceof Contender.External external) {
        Result result =
            ExternalRun.of(
                problem,
                problem.write(instance),
                external.command(),
                limits.nanos(),
                Jvm.DEFAULT_HEAP);
        if (result.fault().matches(NEVER_STARTED)) {
          throw new BadInputException(
              "--external: the shell cannot run '" + external.command() + "': " + result.fault());
        }
        return result;
      }
      return solve(contender.name(), instance, limits)
          .map(solution -> new Result(Status.SOLVED, solution.answer(), "", 0, null))
          .orElse(Result.lost(Status.TIME_LIMIT, "", 0));
    } catch (WrongAnswerException wrong) {
      return Result.lost(Status.WRONG, String.valueOf(wrong.getMessage()), 0);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
