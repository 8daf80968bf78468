package prunelab.problems.chains;

import prunelab.search.Sampling;
import prunelab.search.Switchboard;
import prunelab.search.Technique;

/** The switches of {@link ChainsSearch}. */
public enum ChainsTechnique implements Technique {
  LARGEST_FIRST,
  DOUBLING_BOUND,
  SUM_TABLE,
  TAIL_BOUND;

  static final Switchboard SWITCHBOARD =
      Switchboard.builder()
          .tweak(LARGEST_FIRST, "Try large next elements before small ones")
          .cut(DOUBLING_BOUND, "Fail if doubling at every step cannot reach n")
          .tweak(SUM_TABLE, "Keep a table of the sums of two elements, as the first post does")
          .cut(
              TAIL_BOUND,
              "Unless doubling alone hits n, allow for one step that is no doubling",
              DOUBLING_BOUND)
          .step("ordered", "Adds largest-first", LARGEST_FIRST)
          .step("blog", "The second post's final program", DOUBLING_BOUND)
          .sampled(
              Sampling.FIRST_OR_BEST.guidedBy(DOUBLING_BOUND, TAIL_BOUND).withSameTree(SUM_TABLE))
          .buildWithTuned("A search from the end of the chain, with a table of lower bounds");
}
