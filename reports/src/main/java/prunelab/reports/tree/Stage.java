package prunelab.reports.tree;

import java.util.List;

/**
 * What the states of a search are drawn on.
 *
 * @param kind {@code sequence}, {@code grid} or {@code bins}
 * @param box the side of a grid's boxes, or 0
 * @param cells a grid's cells row by row, or the items that go into the bins
 */
public record Stage(String kind, int columns, int box, List<String> cells) {
  /** What a node adds to the picture of its parent: a text in a cell, or a share of a bin. */
  public record Mark(int place, String text, double share, String note) {}
}
