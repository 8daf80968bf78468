package prunelab.generators;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import prunelab.problems.grid.Maze;
import prunelab.problems.grid.Walk;
import prunelab.problems.keys.KeyMaze;

final class KeyMazeOracle implements Oracle<Maze, Walk> {
  private record State(int at, Set<Character> keys) {}

  @Override
  public KeyMaze problem() {
    return new KeyMaze();
  }

  @Override
  public List<Integer> smallSizes() {
    return List.of(2, 4, 5, 7, 9, 14);
  }

  @Override
  public String bruteForce(Maze maze) {
    String rows = maze.grid().rows();
    int stride = maze.grid().width() + 1;
    Set<State> layer = Set.of(new State(rows.indexOf('@'), Set.of()));
    Set<State> seen = new HashSet<>();
    for (int time = 1; time < maze.time() && !layer.isEmpty(); time++) {
      Set<State> next = new HashSet<>();
      for (State state : layer) {
        for (int at :
            new int[] {state.at + 1, state.at - 1, state.at + stride, state.at - stride}) {
          char letter = at < 0 || at >= rows.length() ? '*' : rows.charAt(at);
          if (letter == '^') {
            return "" + time;
          }
          Set<Character> keys = new HashSet<>(state.keys);
          if (Character.isLowerCase(letter)) {
            keys.add(Character.toUpperCase(letter));
          }
          if ((".@abcdefghij".indexOf(letter) >= 0 || keys.contains(letter))
              && seen.add(new State(at, keys))) {
            next.add(new State(at, keys));
          }
        }
      }
      layer = next;
    }
    return "-1";
  }

  @Override
  public List<Walk> spoiled(Maze maze, Walk right) {
    String shorter =
        right.witness().isEmpty() ? "" : right.witness().substring(0, right.witness().length() - 1);
    return List.of(new Walk("" + shorter.length(), shorter), new Walk("0", right.witness()));
  }

  @Override
  public Maze hard() {
    return problem()
        .parse(
            "200 200 9999 @abcdefghij"
                + ".".repeat(189)
                + (" " + ".".repeat(200)).repeat(198)
                + " "
                + ".".repeat(199)
                + "^");
  }
}
