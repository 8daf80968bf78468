package prunelab.problems.knight;

import prunelab.search.Sampling;
import prunelab.search.Switchboard;
import prunelab.search.Technique;

/** The switches of {@link KnightSearch}. */
public enum KnightTechnique implements Technique {
  COLOUR_PARITY,
  DEAD_END,
  MEMO;

  static final Switchboard SWITCHBOARD =
      Switchboard.builder()
          .cut(
              COLOUR_PARITY,
              "On a board with an odd number of squares, fail a start on the rarer colour")
          .cut(DEAD_END, "Fail when a square could be entered but never left")
          .cut(MEMO, "Count once for each set of visited squares and position")
          .step("blog", "The post's backtracking")
          .sampled(Sampling.COUNT.withMemos(MEMO))
          .buildWithTuned("Dynamic programming over a frontier of two rows");
}
