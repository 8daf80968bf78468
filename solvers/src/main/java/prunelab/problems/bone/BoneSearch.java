package prunelab.problems.bone;

import static prunelab.problems.bone.BoneTechnique.DISTANCE;
import static prunelab.problems.bone.BoneTechnique.FREE_CELLS;
import static prunelab.problems.bone.BoneTechnique.PARITY;
import static prunelab.problems.bone.BoneTechnique.REACHABILITY;

import prunelab.problems.grid.Grid;
import prunelab.problems.grid.Maze;
import prunelab.problems.grid.Walk;
import prunelab.search.IntList;
import prunelab.search.Search;

/**
 * The post's backtracking over self-avoiding paths. A cell on the path turns into wall. Time is
 * exponential in t, and the recursion is at most as deep as the grid has cells.
 */
final class BoneSearch {
  private static final String[] MOVES = Grid.DIRECTIONS.split("", -1);

  private final Search search;
  private final byte[] cells;
  private final int[] steps;
  private final int start;
  private final int door;
  private final int time;
  private final int[] distance;
  private final StringBuilder walkBack = new StringBuilder();
  private final IntList reached = new IntList();

  BoneSearch(Maze maze, Search search) {
    this.search = search;
    Grid grid = maze.grid();
    cells = grid.cells().clone();
    steps = grid.steps();
    start = grid.find(BoneMaze.START);
    door = grid.find(BoneMaze.DOOR);
    time = maze.time();
    distance = new int[cells.length];
    int stride = grid.stride();
    for (int cell = 0; cell < cells.length; cell++) {
      distance[cell] =
          Math.abs(cell / stride - door / stride) + Math.abs(cell % stride - door % stride);
    }
  }

  Walk escape() {
    cells[start] = BoneMaze.WALL;
    return walk(start, 0) ? new Walk(BoneMaze.YES, walkBack.reverse().toString()) : BoneMaze.NO;
  }

  private boolean walk(int cell, int walked) {
    search.enter(walked);
    int left = time - walked;
    if (cell == door || left == 0) {
      return cell == door && left == 0 && search.found();
    }
    if (search.uses(DISTANCE) && distance[cell] > left) {
      // Even without walls the door is too far.
      return search.cut(DISTANCE, walked);
    }
    if (search.uses(PARITY) && ((left - distance[cell]) & 1) != 0) {
      // Each step changes the colour on a chessboard, so a detour is always an even number of
      // steps.
      return search.cut(PARITY, walked);
    }
    if (search.uses(FREE_CELLS) && cell == start && freeCells() < left) {
      // Each step uses up one cell, so what holds at the start holds for good.
      return search.cut(FREE_CELLS, walked);
    }
    if (search.uses(REACHABILITY) && !hasRoom(cell, left)) {
      // The rest of the path stays within the cells that are still connected to this one.
      return search.cut(REACHABILITY, walked);
    }
    for (int direction = 0; direction < 4; direction++) {
      int next = cell + steps[direction];
      if (cells[next] != BoneMaze.WALL && search.tries(walked, MOVES[direction], next)) {
        cells[next] = BoneMaze.WALL;

        if (walk(next, walked + 1)) {
          walkBack.append(Grid.DIRECTIONS.charAt(direction));
          return true;
        }
        cells[next] = '.';
      }
    }
    return false;
  }

  private int freeCells() {
    int free = 0;
    for (byte cell : cells) {
      free += cell == BoneMaze.WALL ? 0 : 1;
    }
    return free;
  }

  /** Whether the door and at least {@code needed} cells can be reached without passing the door. */
  private boolean hasRoom(int from, int needed) {
    reached.clear();
    reached.add(from);
    for (int i = 0; i < reached.size(); i++) {
      int cell = reached.get(i);
      for (int step : steps) {
        if (cell != door && cells[cell + step] != BoneMaze.WALL) {
          cells[cell + step] = BoneMaze.WALL;
          reached.add(cell + step);
        }
      }
    }
    boolean reachesDoor = cells[door] == BoneMaze.WALL;
    for (int i = 1; i < reached.size(); i++) {
      cells[reached.get(i)] = '.';
    }
    search.work(reached.size());
    return reachesDoor && reached.size() > needed;
  }
}
