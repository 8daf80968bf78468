package prunelab.problems.grid;

import java.util.Arrays;
import prunelab.search.Search;

/** Breadth-first distances in a grid, in O(cells) time for each origin. */
public final class Distances {
  /** Of a cell that was not reached. A few of these still add up within an {@code int}. */
  public static final int FAR = Integer.MAX_VALUE / 4;

  private static final int NO_GOAL = -1;
  private static final int LETTERS = 128;

  private final byte[] cells;
  private final int[] steps;
  private final int[] queue;
  private final Search search;

  /** The cells and steps are a {@link Grid}'s. The cells may be a copy that the caller changes. */
  public Distances(byte[] cells, int[] steps, Search search) {
    this.search = search;
    this.cells = cells;
    this.steps = steps;
    queue = new int[cells.length];
  }

  /** The steps to each cell, on ways that avoid the letters in {@code barriers}. */
  public int[] from(int origin, String barriers) {
    return from(origin, barriers, NO_GOAL);
  }

  /** The same, but cells beyond the goal may be left {@link #FAR}. */
  public int[] from(int origin, String barriers, int goal) {
    boolean[] barred = new boolean[LETTERS];
    for (int i = 0; i < barriers.length(); i++) {
      barred[barriers.charAt(i)] = true;
    }
    int[] distance = new int[cells.length];
    Arrays.fill(distance, FAR);
    distance[origin] = 0;
    queue[0] = origin;
    int tail = 1;
    for (int head = 0; head < tail && queue[head] != goal; head++) {
      int cell = queue[head];
      for (int step : steps) {
        if (distance[cell + step] == FAR && !barred[cells[cell + step]]) {
          distance[cell + step] = distance[cell] + 1;
          queue[tail++] = cell + step;
        }
      }
    }
    search.work(tail);
    return distance;
  }
}
