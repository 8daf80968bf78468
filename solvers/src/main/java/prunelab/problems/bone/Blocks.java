package prunelab.problems.bone;

import prunelab.problems.grid.Grid;
import prunelab.search.IntList;

/**
 * Bounds the length of a path to the door. A block is a part of the maze that no single cell
 * splits. A path crosses a fixed chain of blocks, and could never come back out of any other one.
 * Within each block it alternates colours, so the rarer colour limits its steps there.
 *
 * <p>This is Hopcroft and Tarjan's depth-first search, in O(cells) time and recursion.
 */
final class Blocks {
  private final byte[] cells;
  private final int[] steps;
  private final int door;
  private final byte[] colour;

  /** When each cell was found, on a clock that runs on from call to call. */
  private final long[] foundAt;

  private final IntList open = new IntList();
  private final IntList aside = new IntList();
  private long clock;
  private long started;
  private int exit;
  private int most;

  /** The cells are the caller's, who may add and remove walls between calls. */
  Blocks(Grid grid, byte[] cells) {
    this.cells = cells;
    steps = grid.steps();
    door = grid.find(BoneMaze.DOOR);
    foundAt = new long[cells.length];
    colour = new byte[cells.length];
    for (int cell = 0; cell < cells.length; cell++) {
      colour[cell] = (byte) ((cell / grid.stride() + cell % grid.stride()) & 1);
    }
  }

  /**
   * No path from this open cell to the door has more steps, and all differ from it by an even
   * number. It is 0 if there is no path.
   */
  int mostSteps(int from) {
    started = clock;
    exit = door;
    most = 0;
    open.clear();
    aside.clear();
    visit(from);
    return most;
  }

  /** The cells that the last call could reach. */
  long reached() {
    return clock - started;
  }

  /** Of those, the ones that lie in blocks off the chain. */
  IntList aside() {
    return aside;
  }

  /** Returns the earliest cell that this one's subtree touches. */
  private long visit(int cell) {
    foundAt[cell] = ++clock;
    long earliest = clock;
    open.add(cell);
    for (int step : steps) {
      int next = cell + step;
      if (cells[next] == BoneMaze.WALL) {
        continue;
      }
      if (foundAt[next] > started) {
        earliest = Math.min(earliest, foundAt[next]);
        continue;
      }
      int below = open.size();
      long touched = visit(next);
      earliest = Math.min(earliest, touched);
      if (touched >= foundAt[cell]) {
        closeBlock(cell, below, foundAt[door] >= foundAt[next]);
      }
    }
    return earliest;
  }

  /** The block is its entry and the open cells above {@code below}. Far blocks close first. */
  private void closeBlock(int entry, int below, boolean leadsToDoor) {
    int size = open.size() - below;
    int unlike = 0;
    while (open.size() > below) {
      int cell = open.removeLast();
      unlike += colour[cell] ^ colour[entry];
      if (!leadsToDoor) {
        aside.add(cell);
      }
    }
    if (leadsToDoor) {
      int odd = colour[exit] ^ colour[entry];
      most += 2 * Math.min(size - unlike, unlike - odd) + odd;
      exit = entry;
    }
  }
}
