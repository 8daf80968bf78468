package prunelab.problems.keys;

import static prunelab.problems.grid.Distances.FAR;

import prunelab.problems.grid.Distances;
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
  private static final String WALLS = String.valueOf(KeyMaze.WALL);

  private final byte[] cells;
  private final Distances distances;
  private final int[] toExit;
  private final int[][] toKey = new int[KeyMaze.KEYS][];
  private int essential;

  /** For a set of keys and one of them, the steps from that one through the others to the exit. */
  private int[] rounds = {};

  Errands(Grid grid, Search search) {
    cells = grid.cells();
    distances = new Distances(cells, grid.steps(), search);
    toExit = distances.from(grid.find(KeyMaze.EXIT), WALLS);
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
      if (distances.from(exit, barriers(1 << key), start)[start] == FAR) {
        essential |= 1 << key;
        toKey[key] = distances.from(keyCell[key], WALLS);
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
      int[] distance = distances.from(start, barriers(shut), exit);
      if (distance[exit] < FAR) {
        return true;
      }
      for (int cell = 0; cell < cells.length; cell++) {
        shut &= distance[cell] < FAR ? ~KeyMaze.keyOn(cells[cell]) : -1;
      }
    }
    return false;
  }

  /** The letters of the wall, and of the doors of these keys. */
  private static String barriers(int shut) {
    StringBuilder letters = new StringBuilder(WALLS);
    for (int keys = shut; keys != 0; keys &= keys - 1) {
      letters.append((char) ('A' + Integer.numberOfTrailingZeros(keys)));
    }
    return letters.toString();
  }
}
