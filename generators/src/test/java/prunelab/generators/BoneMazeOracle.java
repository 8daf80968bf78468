package prunelab.generators;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import prunelab.problems.bone.BoneMaze;
import prunelab.problems.grid.Maze;
import prunelab.problems.grid.Walk;

final class BoneMazeOracle implements Oracle<Maze, Walk> {
  @Override
  public BoneMaze problem() {
    return new BoneMaze();
  }

  @Override
  public List<Integer> smallSizes() {
    return List.of(2, 3, 4, 5);
  }

  @Override
  public String bruteForce(Maze maze) {
    Set<Integer> lengths = new HashSet<>();
    walk(maze.grid().rows(), maze.grid().width() + 1, maze.grid().rows().indexOf('S'), 0, lengths);
    return lengths.contains(maze.time()) ? "YES" : "NO";
  }

  /** Collects the lengths of all paths to the door. */
  private static void walk(String rows, int stride, int at, long path, Set<Integer> lengths) {
    if (at < 0
        || at >= rows.length()
        || "X\n".indexOf(rows.charAt(at)) >= 0
        || (path >> at & 1) == 1) {
      return;
    }
    if (rows.charAt(at) == 'D') {
      lengths.add(Long.bitCount(path));
      return;
    }
    for (int step : new int[] {1, -1, stride, -stride}) {
      walk(rows, stride, at + step, path | 1L << at, lengths);
    }
  }

  @Override
  public List<Walk> spoiled(Maze maze, Walk right) {
    String toAndFro = right.witness().isEmpty() ? "RL" : right.witness().substring(1);
    return List.of(new Walk("YES", toAndFro), new Walk("YES", "U".repeat(maze.grid().height())));
  }

  @Override
  public Maze hard() {
    return problem().parse("8 8 62 S....... " + "........ ".repeat(6) + "......D.");
  }
}
