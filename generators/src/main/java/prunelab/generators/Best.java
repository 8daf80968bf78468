package prunelab.generators;

import prunelab.search.Limits;
import prunelab.search.Problem;
import prunelab.search.Run;
import prunelab.search.Solution;

/** For a generator that must solve an instance to know whether it is a legal one. */
final class Best {
  private Best() {}

  /** What the problem's {@code best} config finds, without limits. */
  static <I, S extends Solution> S solution(Problem<I, S> problem, I instance) {
    return Run.of(problem, instance, problem.switchboard().config("best"), Limits.NONE).solved();
  }
}
