package prunelab.generators.models;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import prunelab.problems.flood.Room;
import prunelab.problems.grid.Grid;

/** A node is a tile, or with scanline a seed from which a run of a row is filled. */
final class FloodModel extends Model<Room> {
  @Override
  void search(Room room) {
    Grid grid = room.grid();
    Set<Spot> open = new HashSet<>(Spot.all(grid, "."));
    Deque<Spot> stack = new ArrayDeque<>(Spot.all(grid, "@"));
    while (!stack.isEmpty()) {
      Spot seed = stack.pop();
      node();
      List<Spot> found = on("scanline") ? fillRun(seed, open) : seed.neighbours();
      for (Spot next : found) {
        if (open.remove(next)) {
          stack.push(next);
        }
      }
    }
  }

  /** Returns where the runs above, and then those below, begin to touch this one. */
  private static List<Spot> fillRun(Spot seed, Set<Spot> open) {
    int left = seed.column();
    int right = seed.column();
    while (open.remove(new Spot(seed.row(), left - 1))) {
      left--;
    }
    while (open.remove(new Spot(seed.row(), right + 1))) {
      right++;
    }
    List<Spot> starts = new ArrayList<>();
    for (int row : List.of(seed.row() - 1, seed.row() + 1)) {
      for (int column = left; column <= right; column++) {
        if (column == left || !open.contains(new Spot(row, column - 1))) {
          starts.add(new Spot(row, column));
        }
      }
    }
    return starts;
  }
}
