package prunelab.generators.models;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import prunelab.problems.grid.Grid;
import prunelab.problems.grid.Maze;

final class KeysModel extends Model<Maze> {
  /** A key is held as the letter of its door. */
  private record State(Spot at, Set<Character> keys) {}

  @Override
  void search(Maze maze) {
    Grid grid = maze.grid();
    String letters = grid.rows();
    State start = new State(Spot.all(grid, "@").get(0), Set.of());
    Map<State, Integer> times = new HashMap<>(Map.of(start, 0));
    Queue<State> queue = new ArrayDeque<>(List.of(start));
    while (!queue.isEmpty()) {
      State state = queue.remove();
      node();
      if (cuts("deadline", times.get(state) >= maze.time())) {
        return;
      }
      for (Spot spot : state.at.neighbours()) {
        char letter = spot.letterIn(grid);
        if (letter == '^') {
          return;
        }
        if (letter == '*' || (Character.isUpperCase(letter) && !state.keys.contains(letter))) {
          continue;
        }
        Set<Character> keys = new HashSet<>(state.keys);
        char door = Character.toUpperCase(letter);
        if (Character.isLowerCase(letter) && !cuts("useful-keys", letters.indexOf(door) < 0)) {
          keys.add(door);
        }
        State next = new State(spot, keys);
        if (times.putIfAbsent(next, times.get(state) + 1) == null) {
          queue.add(next);
        }
      }
    }
  }
}
