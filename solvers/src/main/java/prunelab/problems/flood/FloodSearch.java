package prunelab.problems.flood;

import static prunelab.problems.flood.FloodTechnique.SCANLINE;

import prunelab.problems.grid.Grid;
import prunelab.search.IntList;
import prunelab.search.Search;

/**
 * The post's depth-first fill, on a stack of its own because a large room is far deeper than any
 * call stack. A tile turns into wall when it is found. Time and space are linear in the grid.
 */
final class FloodSearch {
  private final Search search;
  private final byte[] cells;
  private final int stride;
  private final IntList found = new IntList();
  private int tiles;

  /** It writes on the grid. */
  FloodSearch(Grid grid, Search search) {
    this.search = search;
    cells = grid.cells();
    stride = grid.stride();
    discover(grid.find(FloodFill.START));
  }

  int tiles() {
    while (found.size() > 0) {
      int cell = found.removeLast();
      search.label("", cell);
      search.take(cell / stride - 1);
      if (search.uses(SCANLINE)) {
        // Tiles side by side are connected for sure, so only the rows above and below need the
        // stack.
        int left = claimRun(cell, -1);
        int right = claimRun(cell, 1);
        discoverRuns(left - stride, right - stride);
        discoverRuns(left + stride, right + stride);
      } else {
        discover(cell + stride);
        discover(cell + 1);
        discover(cell - stride);
        discover(cell - 1);
      }
    }
    return tiles;
  }

  private void discover(int cell) {
    if (claim(cell)) {
      search.queue(cell);
      found.add(cell);
    }
  }

  private boolean claim(int cell) {
    if (cells[cell] == FloodFill.WALL) {
      return false;
    }
    cells[cell] = FloodFill.WALL;
    tiles++;
    return true;
  }

  /** Claims tiles in one direction, and returns the last. */
  private int claimRun(int from, int step) {
    int last = from;
    while (claim(last + step)) {
      last += step;
    }
    return last;
  }

  /** Discovers the first tile of each run between two cells of a row. */
  private void discoverRuns(int first, int last) {
    boolean inRun = false;
    for (int cell = first; cell <= last; cell++) {
      boolean open = cells[cell] != FloodFill.WALL;
      if (open && !inRun) {
        discover(cell);
      }
      inRun = open;
    }
  }
}
