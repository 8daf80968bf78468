package prunelab.problems.keys;

import java.util.Arrays;
import prunelab.problems.grid.Distances;
import prunelab.problems.grid.Grid;
import prunelab.problems.grid.Maze;
import prunelab.problems.grid.Walk;
import prunelab.search.IntList;
import prunelab.search.Search;

/**
 * The {@code best} solver: A* over cells and key sets, guided by {@link Errands}. That bound is
 * consistent, so a state's first visit is by a shortest way, and the queue is a stack for each
 * total.
 */
final class KeysByErrands {
  // An entry of the queue: its state, its steps so far, where it came from, and the entry below it.
  private static final int STEPS = 1;
  private static final int ORIGIN = 2;
  private static final int BELOW = 3;
  private static final int WIDTH = 4;
  private static final int NONE = -1;

  private final Search search;
  private final Maze maze;
  private final Errands errands;
  private final IntList entries = new IntList();
  private int[] tops = {};
  private int leastTotal;

  KeysByErrands(Maze maze, Search search) {
    this.search = search;
    this.maze = maze;
    errands = new Errands(maze.grid(), search);
  }

  Walk escape() {
    Grid grid = maze.grid();
    int start = grid.find(KeyMaze.START);
    int exit = grid.find(KeyMaze.EXIT);
    if (errands.atLeast(start, 0) >= Math.min(maze.time(), Distances.FAR)
        || !errands.canEscape(start, exit)) {
      return KeyMaze.TOO_LATE;
    }
    errands.plan(start, exit);
    byte[] cells = grid.cells();
    int[] steps = grid.steps();
    int locks = KeyMaze.locksIn(cells);
    long[] done = new long[(cells.length << KeyMaze.KEYS) / Long.SIZE];
    leastTotal = errands.atLeast(start, 0);
    offer(start, 0, 0, 0);
    for (int slack = 0; slack < tops.length; slack++) {
      while (tops[slack] != NONE) {
        search.enter();
        int entry = tops[slack];
        tops[slack] = entries.get(entry + BELOW);
        int state = entries.get(entry);
        int cell = state >> KeyMaze.KEYS;
        if (cell == exit) {
          return walk(entry);
        } else if ((done[state >>> 6] & (1L << state)) != 0) {
          continue;
        }
        done[state >>> 6] |= 1L << state;
        int keys = state & ((1 << KeyMaze.KEYS) - 1);
        for (int direction = 0; direction < 4; direction++) {
          int next = cell + steps[direction];
          int nextKeys = keys | (KeyMaze.keyOn(cells[next]) & locks);
          int nextState = next << KeyMaze.KEYS | nextKeys;
          if (cells[next] != KeyMaze.WALL
              && (KeyMaze.lockOn(cells[next]) & ~keys) == 0
              && (done[nextState >>> 6] & (1L << nextState)) == 0) {
            offer(next, nextKeys, entries.get(entry + STEPS) + 1, entry + direction);
          }
        }
      }
    }
    return KeyMaze.TOO_LATE;
  }

  /** An origin is the entry before, which is a multiple of four, plus the direction of the step. */
  private void offer(int cell, int keys, int steps, int origin) {
    int total = steps + errands.atLeast(cell, keys);
    if (total >= maze.time()) {
      return;
    }
    int slack = total - leastTotal;
    if (slack >= tops.length) {
      int known = tops.length;
      tops = Arrays.copyOf(tops, 2 * slack + 16);
      Arrays.fill(tops, known, tops.length, NONE);
    }
    entries.add(cell << KeyMaze.KEYS | keys);
    entries.add(steps);
    entries.add(origin);
    entries.add(tops[slack]);
    tops[slack] = entries.size() - WIDTH;
  }

  private Walk walk(int last) {
    StringBuilder back = new StringBuilder();
    for (int entry = last; entry != 0; entry = entries.get(entry + ORIGIN) & -WIDTH) {
      back.append(Grid.DIRECTIONS.charAt(entries.get(entry + ORIGIN) % WIDTH));
    }
    return new Walk(Integer.toString(back.length()), back.reverse().toString());
  }
}
