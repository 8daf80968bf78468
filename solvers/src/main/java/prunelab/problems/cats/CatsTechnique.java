package prunelab.problems.cats;

import prunelab.search.Sampling;
import prunelab.search.Switchboard;
import prunelab.search.Technique;

/** The switches of {@link CatsSearch}. */
public enum CatsTechnique implements Technique {
  LARGEST_FIRST,
  COST_BOUND,
  STRICT_BOUND,
  SKIP_EQUAL_LOADS,
  SUM_BOUND;

  static final Switchboard SWITCHBOARD =
      Switchboard.builder()
          .tweak(LARGEST_FIRST, "Seat heavy cats before light ones")
          .cut(COST_BOUND, "Fail on more cars than the best so far")
          .cut(STRICT_BOUND, "Fail on as many cars as the best so far", COST_BOUND)
          .cut(SKIP_EQUAL_LOADS, "Of cars with equal loads, try only the first")
          .cut(SUM_BOUND, "Stop when the best so far is the total weight over the capacity")
          .step("blog", "The post's program", LARGEST_FIRST, COST_BOUND)
          .sampled(
              Sampling.FIRST_OR_BEST.guidedBy(
                  COST_BOUND, STRICT_BOUND, SKIP_EQUAL_LOADS, SUM_BOUND))
          .buildWithTuned("Bin completion, guided by a linear relaxation");
}
