package prunelab.generators.models;

import java.util.HashSet;
import java.util.Set;
import prunelab.problems.grid.Maze;

final class BoneModel extends Model<Maze> {
  private Spot start;
  private Spot door;

  @Override
  void search(Maze maze) {
    start = Spot.all(maze.grid(), "S").get(0);
    door = Spot.all(maze.grid(), "D").get(0);
    walk(start, Set.copyOf(Spot.all(maze.grid(), ".D")), maze.time());
  }

  private boolean walk(Spot at, Set<Spot> free, int left) {
    node();
    if (at.equals(door) || left == 0) {
      return at.equals(door) && left == 0;
    }
    int distance = Math.abs(at.row() - door.row()) + Math.abs(at.column() - door.column());
    Set<Spot> reachable = new HashSet<>();
    spread(at, free, reachable);
    if (cuts("distance", distance > left)
        || cuts("parity", distance % 2 != left % 2)
        || cuts("free-cells", at.equals(start) && free.size() < left)
        || cuts("reachability", !reachable.contains(door) || reachable.size() < left)) {
      return false;
    }
    for (Spot next : at.neighbours()) {
      Set<Spot> rest = new HashSet<>(free);
      if (rest.remove(next) && walk(next, rest, left - 1)) {
        return true;
      }
    }
    return false;
  }

  private void spread(Spot from, Set<Spot> free, Set<Spot> reached) {
    for (Spot next : from.neighbours()) {
      if (free.contains(next) && reached.add(next) && !next.equals(door)) {
        spread(next, free, reached);
      }
    }
  }
}
