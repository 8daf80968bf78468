package prunelab.problems.queens;

import prunelab.search.Sampling;
import prunelab.search.Switchboard;
import prunelab.search.Technique;

/** The switches of {@link QueensSearch}. */
public enum QueensTechnique implements Technique {
  BITMASKS,
  LOWEST_BIT,
  MIRROR;

  static final Switchboard SWITCHBOARD =
      Switchboard.builder()
          .tweak(BITMASKS, "Keep the attacked squares of the next row in three bit masks")
          .tweak(LOWEST_BIT, "Jump from one free square to the next", BITMASKS)
          .cut(MIRROR, "Put the first queen in the left half only, and count twice")
          .step("blog", "The post's program", BITMASKS)
          .sampled(Sampling.COUNT.withSameTree(BITMASKS, LOWEST_BIT))
          .buildWithTuned("Border queens first, one case for each symmetry class");
}
