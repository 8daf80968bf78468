package prunelab.problems.sticks;

import prunelab.search.Sampling;
import prunelab.search.Switchboard;
import prunelab.search.Technique;

/** The switches of {@link SticksSearch}, in the post's order. */
public enum SticksTechnique implements Technique {
  LARGEST_FIRST,
  SKIP_EQUAL,
  BINARY_SEARCH,
  EXACT_FIT,
  RESUME_INDEX,
  JUMP_TABLE,
  HALF_SUM,
  FIRST_PIECE,
  MERGED_BOUNDARY,
  MERGED_BOUNDS;

  static final Switchboard SWITCHBOARD =
      Switchboard.builder()
          .tweak(LARGEST_FIRST, "Try long pieces before short ones")
          .cut(SKIP_EQUAL, "After a piece fails, skip pieces of the same length", LARGEST_FIRST)
          .tweak(BINARY_SEARCH, "Find the first piece that fits by binary search", LARGEST_FIRST)
          .cut(EXACT_FIT, "If a piece that exactly ends a stick fails, fail")
          .tweak(RESUME_INDEX, "Within one stick, go on from the piece after the last one")
          .tweak(JUMP_TABLE, "Precompute where each run of equal pieces ends", SKIP_EQUAL)
          .cut(HALF_SUM, "Try lengths only up to half the total")
          .cut(
              FIRST_PIECE,
              "If a new stick fails with its first piece, try no other: that piece must go into some stick")
          .tweak(MERGED_BOUNDARY, "End a stick and start the next in one call", FIRST_PIECE)
          .tweak(
              MERGED_BOUNDS,
              "Start the binary search at the resume index",
              BINARY_SEARCH,
              RESUME_INDEX)
          .step("L00", "The post's first program", LARGEST_FIRST)
          .step("L01", "Adds skip-equal", SKIP_EQUAL)
          .step("L02", "Adds binary-search", BINARY_SEARCH)
          .step("L03", "Adds exact-fit", EXACT_FIT)
          .step("L04", "Adds resume-index", RESUME_INDEX)
          .step("L05", "Adds jump-table", JUMP_TABLE)
          .step(
              "L06",
              "Adds half-sum, which the post uses without a number; it has no step 06",
              HALF_SUM)
          .step("L07", "Adds first-piece", FIRST_PIECE)
          .step("L08", "The post tried faster input here and took it out again")
          .step("L09", "Adds merged-boundary", MERGED_BOUNDARY)
          .step("L10", "The post adds C++'s inline here; in Java the JIT decides that")
          .step("L11", "The post does not say what it changed here")
          .step("L12", "Adds merged-bounds", MERGED_BOUNDS)
          .step("blog", "The post's final program")
          .sampled(
              Sampling.FIRST_OR_BEST
                  .guidedBy(SKIP_EQUAL, EXACT_FIT, RESUME_INDEX, FIRST_PIECE)
                  .withSameTree(BINARY_SEARCH, JUMP_TABLE, MERGED_BOUNDS))
          .buildWithTuned("Bin completion, guided by a linear relaxation");
}
