package prunelab.problems.egyptian;

import prunelab.search.Sampling;
import prunelab.search.Switchboard;
import prunelab.search.Technique;

/** The switches of {@link EgyptianSearch}. */
public enum EgyptianTechnique implements Technique {
  BEST_LAST,
  LAST_TERM,
  LAST_TWO;

  static final Switchboard SWITCHBOARD =
      Switchboard.builder()
          .cut(BEST_LAST, "Try no denominator as large as the last one of the best sum so far")
          .cut(LAST_TERM, "Test for the last term by one division, without a node")
          .cut(LAST_TWO, "Find the last two terms from the divisors in (ax - b)(ay - b) = b^2")
          .step("blog", "The post's iterative deepening")
          .sampled(Sampling.FIRST_OR_BEST.guidedBy(BEST_LAST))
          .buildWithTuned(
              "Growing caps, and the last two terms from divisors; under a small cap, prime by prime");
}
