package prunelab.problems.candies;

import prunelab.search.Sampling;
import prunelab.search.Switchboard;
import prunelab.search.Technique;

/** The switches of {@link CandiesSearch}. */
public enum CandiesTechnique implements Technique {
  MEMO,
  UPPER_BOUND;

  static final Switchboard SWITCHBOARD =
      Switchboard.builder()
          .cut(MEMO, "Search each set of pile heights once")
          .cut(UPPER_BOUND, "Stop when a game has made every pair that the colours allow")
          .step("blog", "The post's program", MEMO)
          .sampled(Sampling.FIRST_OR_BEST.guidedBy(MEMO, UPPER_BOUND).withMemos(MEMO))
          .buildWithTuned("Reachable pile heights, 63 at a time");
}
