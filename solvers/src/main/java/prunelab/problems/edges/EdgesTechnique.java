package prunelab.problems.edges;

import prunelab.search.Switchboard;
import prunelab.search.Technique;

/** The switches of {@link EdgesSearch}. */
public enum EdgesTechnique implements Technique {
  STOP_AT_TARGET,
  MORE_FREE_FIRST,
  DOMINANCE,
  LOWER_BOUND;

  static final Switchboard SWITCHBOARD =
      Switchboard.builder()
          .cut(STOP_AT_TARGET, "Stop when the target first leaves the queue")
          .tweak(
              MORE_FREE_FIRST,
              "Among equal distances, take the state with more free arcs used first")
          .cut(DOMINANCE, "Skip a state if its node was settled with fewer free arcs")
          .tweak(
              LOWER_BOUND,
              "Order the queue by distance plus a bound on the rest of the way (A*)",
              STOP_AT_TARGET)
          .step("blog", "The post's program", STOP_AT_TARGET, MORE_FREE_FIRST)
          .buildWithTuned("Free arcs alone, or a search from both ends, and else every rule");
}
