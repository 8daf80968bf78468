package prunelab.harness.explain;

import prunelab.harness.runner.Case;
import prunelab.search.Config;

/** An input, and the nodes of two configs on it that differ in one technique. */
record Showcase(Case input, Config without, Config with, long before, long after) {
  /** Keeps a few nodes against none from looking like a great gain. */
  private static final double SHIFT = 10;

  double gain() {
    return ((double) before + SHIFT) / ((double) after + SHIFT);
  }

  /** A short input is worth a somewhat smaller gain, but not the lack of one. */
  double merit() {
    return Math.log(gain()) / Math.log(SHIFT + input.text().length());
  }
}
