package prunelab.problems.keys;

import static prunelab.problems.keys.KeysTechnique.DEADLINE;
import static prunelab.problems.keys.KeysTechnique.USEFUL_KEYS;

import prunelab.problems.grid.Grid;
import prunelab.problems.grid.Maze;
import prunelab.problems.grid.Walk;
import prunelab.search.IntList;
import prunelab.search.Search;

/**
 * The post's breadth-first search. A state is a cell together with the keys held, packed into an
 * {@code int}. Time and space are O(1024 x cells).
 */
final class KeysSearch {
  private static final int KEY_BITS = (1 << KeyMaze.KEYS) - 1;

  private final Search search;
  private final Grid grid;
  private final byte[] cells;
  private final int[] steps;
  private final int time;
  private final long[] seen;
  private final IntList queue = new IntList();

  /**
   * For each state in the queue, its parent's place there and the direction of the step from it.
   */
  private final IntList cameFrom = new IntList();

  KeysSearch(Maze maze, Search search) {
    this.search = search;
    grid = maze.grid();
    cells = grid.cells();
    steps = grid.steps();
    time = maze.time();
    seen = new long[(cells.length << KeyMaze.KEYS) / Long.SIZE];
  }

  Walk escape() {
    int locks = KeyMaze.locksIn(cells);
    offer(grid.find(KeyMaze.START) << KeyMaze.KEYS, 0);
    int elapsed = 0;
    int endOfLayer = 1;
    for (int head = 0; head < queue.size(); head++) {
      if (head == endOfLayer) {
        elapsed++;
        endOfLayer = queue.size();
      }
      search.label("", queue.get(head));
      search.take(elapsed);
      if (search.uses(DEADLINE) && elapsed >= time) {
        // The queue is in order of time, so every later state is too late as well.
        search.cut(DEADLINE, 0);
        break;
      }
      int cell = queue.get(head) >> KeyMaze.KEYS;
      int keys = queue.get(head) & KEY_BITS;
      for (int direction = 0; direction < 4; direction++) {
        int next = cell + steps[direction];
        byte letter = cells[next];
        if (letter == KeyMaze.WALL || (KeyMaze.lockOn(letter) & ~keys) != 0) {
          continue;
        }
        if (letter == KeyMaze.EXIT) {
          return elapsed + 1 < time && search.found()
              ? walk(4 * head + direction, elapsed + 1)
              : KeyMaze.TOO_LATE;
        }
        int key = KeyMaze.keyOn(letter);
        if (search.uses(USEFUL_KEYS) && (key & ~locks) != 0) {
          // With or without this key the same doors open, so one copy of the maze serves for both.
          search.cut(USEFUL_KEYS, 0);
          key = 0;
        }
        offer((next << KeyMaze.KEYS) | keys | key, 4 * head + direction);
      }
    }
    return KeyMaze.TOO_LATE;
  }

  private void offer(int state, int origin) {
    if ((seen[state >>> 6] & (1L << state)) == 0) {
      seen[state >>> 6] |= 1L << state;
      search.queue(state);
      queue.add(state);
      cameFrom.add(origin);
    }
  }

  private Walk walk(int lastStep, int length) {
    StringBuilder back = new StringBuilder();
    for (int step = lastStep; back.length() < length; step = cameFrom.get(step / 4)) {
      back.append(Grid.DIRECTIONS.charAt(step % 4));
    }
    return new Walk(Integer.toString(length), back.reverse().toString());
  }
}
