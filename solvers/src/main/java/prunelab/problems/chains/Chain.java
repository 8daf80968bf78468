package prunelab.problems.chains;

import prunelab.search.Solution;

/** An addition chain, ascending from 1. Its objective value is the number of elements. */
public record Chain(int[] elements) implements Solution {
  @Override
  public String answer() {
    return Integer.toString(elements.length);
  }

  @Override
  public String output() {
    return Solution.spaced(elements);
  }
}
