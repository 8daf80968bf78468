package prunelab.problems.bone;

import prunelab.problems.grid.Distances;
import prunelab.problems.grid.Grid;
import prunelab.problems.grid.Maze;
import prunelab.problems.grid.Walk;
import prunelab.search.Search;

/**
 * The {@code best} solver for a maze of over 64 cells. The shortest path and the {@link Blocks}
 * rule out most times that no path takes. For the rest, two methods take turns with ever more
 * effort: {@link Detours} finds paths, and a complete backtracking under the same two bounds shows
 * that there is none. Time is exponential for a t near that of the longest path.
 */
final class BoneByBlocks {

  private final Search search;
  private final byte[] cells;
  private final int[] steps;
  private final int start;
  private final int door;
  private final int time;
  private final Blocks blocks;

  private final int[] path;
  private int[] distance = {};
  private long effortLeft;

  BoneByBlocks(Maze maze, Search search) {
    this.search = search;
    Grid grid = maze.grid();
    cells = grid.cells().clone();
    steps = grid.steps();
    start = grid.find(BoneMaze.START);
    door = grid.find(BoneMaze.DOOR);
    time = maze.time();
    blocks = new Blocks(grid, cells);

    path = new int[cells.length];
  }

  Walk escape() {
    search.enter();
    int most = blocks.mostSteps(start);
    for (int i = 0; i < blocks.aside().size(); i++) {
      cells[blocks.aside().get(i)] = BoneMaze.WALL;
    }
    distance = new Distances(cells, steps, search).from(door, String.valueOf(BoneMaze.WALL));
    if (time > most || time < distance[start] || (most - time) % 2 != 0) {
      return BoneMaze.NO;
    }
    Detours detours = new Detours(cells, steps, shortestPath(), time, search);
    for (long effort = cells.length; ; effort *= 2) {
      int[] bent = detours.bend(effort);
      if (bent != null) {
        return along(bent);
      }
      effortLeft = effort;
      if (walk(start, 0)) {
        return along(path);
      } else if (effortLeft > 0) {
        return BoneMaze.NO;
      }
    }
  }

  private int[] shortestPath() {
    int[] shortest = new int[distance[start] + 1];
    shortest[0] = start;
    for (int i = 1; i < shortest.length; i++) {
      for (int step : steps) {
        if (distance[shortest[i - 1] + step] < distance[shortest[i - 1]]) {
          shortest[i] = shortest[i - 1] + step;
        }
      }
    }
    return shortest;
  }

  /** Whether the path goes on from this cell. Once the effort is spent, it fails at once. */
  private boolean walk(int cell, int elapsed) {
    search.enter();
    path[elapsed] = cell;
    int left = time - elapsed;
    if (cell == door || distance[cell] > left || --effortLeft <= 0) {
      return cell == door && left == 0;
    }
    if (isFork(cell) && lacksRoom(cell, left)) {
      return false;
    }
    byte letter = cells[cell];
    cells[cell] = BoneMaze.WALL;
    boolean found = false;
    for (int i = 0; i < steps.length && !found; i++) {
      found = cells[cell + steps[i]] != BoneMaze.WALL && walk(cell + steps[i], elapsed + 1);
    }
    cells[cell] = letter;
    return found;
  }

  /** Along a corridor, the bound can wait. */
  private boolean isFork(int cell) {
    int ways = 0;
    for (int step : steps) {
      ways += cells[cell + step] == BoneMaze.WALL ? 0 : 1;
    }
    return ways > 1;
  }

  private boolean lacksRoom(int cell, int left) {
    int most = blocks.mostSteps(cell);
    search.work(blocks.reached());
    effortLeft -= blocks.reached();
    return most < left;
  }

  private Walk along(int[] visited) {
    StringBuilder moves = new StringBuilder(time);
    for (int i = 0; i < time; i++) {
      int direction = 0;
      while (visited[i] + steps[direction] != visited[i + 1]) {
        direction++;
      }
      moves.append(Grid.DIRECTIONS.charAt(direction));
    }
    return new Walk(BoneMaze.YES, moves.toString());
  }
}
