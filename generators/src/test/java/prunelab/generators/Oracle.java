package prunelab.generators;

import java.util.List;
import prunelab.search.Problem;
import prunelab.search.Solution;

/** Independent truth about one problem, for the contract test. It shares no code with a search. */
interface Oracle<I, S extends Solution> {
  Problem<I, S> problem();

  /** Sizes at which brute force and {@code plain} both take milliseconds, for every family. */
  List<Integer> smallSizes();

  /** The objective value, as {@link Solution#answer} spells it. */
  String bruteForce(I instance);

  /**
   * Solutions with a spoiled witness, which the checker must reject; none if there is no witness.
   */
  default List<S> spoiled(I instance, S solution) {
    return List.of();
  }

  /** An instance that keeps {@code plain} busy for far longer than a millisecond. */
  I hard();
}
