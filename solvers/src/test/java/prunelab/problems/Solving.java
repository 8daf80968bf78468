package prunelab.problems;

import static org.junit.jupiter.api.Assertions.assertThrows;

import prunelab.input.BadInputException;
import prunelab.input.Cases;
import prunelab.search.Limits;
import prunelab.search.Problem;
import prunelab.search.Run;
import prunelab.search.Solution;

/** Short ways for tests to run a case that is given as text. */
public final class Solving {
  private Solving() {}

  /** Solves and checks a case. */
  public static <I, S extends Solution> Run<S> run(
      Problem<I, S> problem, String config, String text) {
    I instance = problem.parse(text);
    Run<S> run = Run.of(problem, instance, problem.switchboard().config(config), Limits.NONE);
    problem.check(instance, run.solved());
    return run;
  }

  /** The judge's line for a case. */
  public static String output(Problem<?, ?> problem, String config, String text) {
    return run(problem, config, text).solved().output();
  }

  /** The message that refuses a file. */
  public static String refusal(Problem<?, ?> problem, String file) {
    return assertThrows(BadInputException.class, () -> Cases.all(problem, file)).getMessage();
  }
}
