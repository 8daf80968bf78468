package prunelab.problems.bone;

import prunelab.search.Sampling;
import prunelab.search.Switchboard;
import prunelab.search.Technique;

/** The switches of {@link BoneSearch}. */
public enum BoneTechnique implements Technique {
  DISTANCE,
  PARITY,
  FREE_CELLS,
  REACHABILITY;

  static final Switchboard SWITCHBOARD =
      Switchboard.builder()
          .cut(DISTANCE, "Fail if the door is more steps away than are left")
          .cut(PARITY, "Fail if the steps left and the distance differ by an odd number")
          .cut(FREE_CELLS, "Fail at once if the maze has fewer free cells than steps")
          .cut(REACHABILITY, "Fail if the path has cut off the door, or too many cells")
          .step("blog", "The post's program", DISTANCE, PARITY)
          .sampled(Sampling.FIRST_OR_BEST.guidedBy(DISTANCE, PARITY, FREE_CELLS, REACHABILITY))
          .buildWithTuned(
              "Bit boards up to 64 cells; beyond, random detours and a bound by blocks");
}
