package prunelab.problems.keys;

import java.util.Arrays;
import prunelab.problems.grid.Grid;
import prunelab.search.Search;

/**
 * A lower bound on the steps to the exit. A key is essential if the exit is out of reach while its
 * doors are shut. The walker must fetch each such key that is missing, so the shortest round of
 * them, with all doors open, bounds the rest of the way; Held and Karp's table gives it for every
 * set of keys. Only keys with a single copy count, so that one step never lowers the bound by more
 * than one.
 */
final class Errands {
  static final int FAR = Integer.MAX_VALUE / 4;

  private final byte[] cells;
  private final int stride;
  private final int[] queue;
  private final Search search;
  private final int[] toExit;
  private final int[][] toKey = new int[KeyMaze.KEYS][];
  private int essential;

  /** For a set of keys and one of them, the steps from that one through the others to the exit. */
  private int[] rounds = {};

  Errands(Grid grid, Search search) {
    this.search = search;
    cells = grid.cells();
    stride = grid.stride();
    queue = new int[cells.length];
    toExit = distances(grid.find(KeyMaze.EXIT), 0, -1);
  }

  /** Raises the bound, which so far is the plain distance. */
  void plan(int start, int exit) {
    int[] keyCell = new int[KeyMaze.KEYS];
    int seen = 0;
    int several = 0;

    for (int cell = 0; cell < cells.length; cell++) {
      int key = KeyMaze.keyOn(cells[cell]);

      if (key != 0 && toExit[cell] < FAR) {
        several |= seen & key;
        seen |= key;
        keyCell[Integer.numberOfTrailingZeros(key)] = cell;
      }
    }
    for (int keys = seen & ~several & KeyMaze.locksIn(cells); keys != 0; keys &= keys - 1) {
      int key = Integer.numberOfTrailingZeros(keys);
      if (distances(exit, 1 << key, start)[start] == FAR) {
        essential |= 1 << key;
        toKey[key] = distances(keyCell[key], 0, -1);
      }
    }
    rounds = new int[(essential + 1) * KeyMaze.KEYS];
    for (int set = essential & -essential; set != 0; set = (set - essential) & essential) {
      for (int keys = set; keys != 0; keys &= keys - 1) {
        int key = Integer.numberOfTrailingZeros(keys);
        rounds[set * KeyMaze.KEYS + key] = through(set ^ (1 << key), keyCell[key]);
      }
    }
  }

  /** The least steps from a cell to the exit, for a walker who holds these keys. */
  int atLeast(int cell, int keys) {
    return through(essential & ~keys, cell);
  }

  private int through(int missing, int cell) {
    int least = missing == 0 ? toExit[cell] : FAR;
    for (int keys = missing; keys != 0; keys &= keys - 1) {
      int key = Integer.numberOfTrailingZeros(keys);
      least = Math.min(least, toKey[key][cell] + rounds[missing * KeyMaze.KEYS + key]);
    }
    return least;
  }

  /**
   * Whether the exit can be reached at all: keys are never used up, so fetching all within reach
   * decides.
   */
  boolean canEscape(int start, int exit) {
    int shut = (1 << KeyMaze.KEYS) - 1;
    for (int before = -1; shut != before; ) {
      before = shut;
      int[] distance = distances(start, shut, exit);
      if (distance[exit] < FAR) {
        return true;
      }
      for (int cell = 0; cell < cells.length; cell++) {
        shut &= distance[cell] < FAR ? ~KeyMaze.keyOn(cells[cell]) : -1;
      }
    }
    return false;
  }

  /** Breadth first, with the given doors shut, until it meets the goal. */
  private int[] distances(int from, int shut, int goal) {
    int[] distance = new int[cells.length];
    Arrays.fill(distance, FAR);
    int[] steps = {stride, 1, -stride, -1};
    distance[from] = 0;
    queue[0] = from;
    int tail = 1;
    for (int head = 0; head < tail && queue[head] != goal; head++) {
      int cell = queue[head];
      for (int step : steps) {
        byte letter = cells[cell + step];
        if (distance[cell + step] == FAR
            && letter != KeyMaze.WALL
            && (KeyMaze.lockOn(letter) & shut) == 0) {
          distance[cell + step] = distance[cell] + 1;
          queue[tail++] = cell + step;
        }
      }
    }
    search.work(tail);
    return distance;
  }
}
