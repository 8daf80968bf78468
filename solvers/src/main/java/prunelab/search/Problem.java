package prunelab.search;

import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import prunelab.input.Format;
import prunelab.input.Parameter;
import prunelab.input.Settings;

/**
 * A search problem: its judge's format, its techniques, its search and its checker. Implementations
 * are immutable, never print and never read a clock.
 *
 * @param <I> an instance, which a search must not change
 * @param <S> a solution
 */
public interface Problem<I, S extends Solution> extends Format<I> {
  /** The name that users type. */
  String name();

  /** The task in one line. */
  String summary();

  Switchboard switchboard();

  /** The variants of the task that {@code --option} selects. */
  default List<Parameter> options() {
    return List.of();
  }

  /** This problem with its {@link #options} set. */
  default Problem<I, S> with(Settings options) {
    return this;
  }

  /** The measure of an instance that {@code --size} sets and charts show. */
  int size(I instance);

  /** Searches with the techniques that {@code search} has on. Call it through {@link Run#of}. */
  S solve(I instance, Search search);

  /**
   * For the tuned solver under {@code solve}: the solutions of those cases of a file that are
   * quicker to solve many at once, and null for the others. Each must be the one that {@link
   * #solve} gives.
   */
  default List<@Nullable S> solveTogether(List<I> instances) {
    return Collections.nCopies(instances.size(), null);
  }

  /**
   * Verifies the witness with no help from the search. Optimality and counts are beyond a checker;
   * agreement between configs covers those.
   *
   * <p>A count has no witness, and keeps the default.
   *
   * @throws WrongAnswerException if the witness does not prove the answer
   */
  default void check(I instance, S solution) {}

  /** How the page of {@code tree} draws the states of an instance. */
  default Scene scene(I instance) {
    return Scene.SEQUENCE;
  }

  /**
   * Which answers are better. Declare one only if {@link #check} proves that an answer can be
   * attained; a count keeps the default.
   */
  default Goal goal() {
    return Goal.NONE;
  }

  /** Whether the judge's line is itself a witness, which {@link #answerIn} checks. */
  default boolean outputIsWitness() {
    return false;
  }

  /**
   * The objective value in a line that another program printed, with single spaces between its
   * words. Where the line is a witness, this checks it too.
   *
   * @throws WrongAnswerException or {@link NumberFormatException} if the line is no solution
   */
  default String answerIn(I instance, String line) {
    return line;
  }
}
