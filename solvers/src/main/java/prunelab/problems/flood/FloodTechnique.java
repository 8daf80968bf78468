package prunelab.problems.flood;

import prunelab.search.Switchboard;
import prunelab.search.Technique;

/** The switches of {@link FloodSearch}. */
public enum FloodTechnique implements Technique {
  SCANLINE;

  static final Switchboard SWITCHBOARD =
      Switchboard.builder()
          .tweak(SCANLINE, "Fill a whole run of a row in one node")
          .step("blog", "The post's depth-first fill")
          .buildWithTuned("A bit set, filled 64 cells at a time");
}
