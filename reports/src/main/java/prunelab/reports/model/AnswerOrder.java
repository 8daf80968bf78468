package prunelab.reports.model;

import java.util.Comparator;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import prunelab.reports.folder.Answers;
import prunelab.reports.folder.Suite;

/**
 * Which of an optimiser's answers is better.
 *
 * @param sign 1 where less is better, -1 where more is, and 0 without a goal
 */
public record AnswerOrder(int sign, double tolerance) {
  public static final AnswerOrder NONE = new AnswerOrder(0, 0);

  static AnswerOrder of(Suite suite) {
    Double tolerance = suite.tolerance();
    return suite.goal().isEmpty()
        ? NONE
        : new AnswerOrder(
            suite.goal().equals("min") ? 1 : -1,
            tolerance == null ? Answers.USUAL_TOLERANCE : tolerance);
  }

  /** Those of its repeats. Lower is better, and a run without an answer is worse than any. */
  public DoubleStream answers(Outcome outcome) {
    return outcome.repeats().stream()
        .mapToDouble(
            run ->
                !run.status().failed() && Answers.isNumber(run.answer())
                    ? sign * Double.parseDouble(run.answer())
                    : Double.POSITIVE_INFINITY);
  }

  /** By the share of repeats without an answer, and then by the mean of the others. */
  public int compare(Outcome one, Outcome other) {
    ToDoubleFunction<Outcome> missing =
        outcome ->
            answers(outcome).map(answer -> Double.isFinite(answer) ? 0 : 1).average().orElseThrow();
    double mine = answers(one).filter(Double::isFinite).average().orElse(0);
    double theirs = answers(other).filter(Double::isFinite).average().orElse(0);
    int byMissing = Comparator.comparingDouble(missing).compare(one, other);
    return byMissing != 0
        ? byMissing
        : Math.abs(mine - theirs) <= tolerance * Math.max(Math.abs(mine), Math.abs(theirs))
            ? 0
            : Double.compare(mine, theirs);
  }
}
