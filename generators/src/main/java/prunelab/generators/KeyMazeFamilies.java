package prunelab.generators;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import prunelab.input.Parameter;
import prunelab.input.Settings;
import prunelab.problems.grid.Grid;
import prunelab.problems.grid.Maze;
import prunelab.problems.keys.KeyMaze;

/** Instances of {@link KeyMaze}; the size is the side of the maze. */
public final class KeyMazeFamilies implements Generator<Maze> {
  private static final String KEY_LETTERS = "abcdefghij";
  private static final Parameter WALLS = Grids.walls(20);
  private static final Parameter KEYS =
      new Parameter("keys", KeyMaze.KEYS, 0, KeyMaze.KEYS, "The number of keys");
  private static final Parameter DOORS =
      new Parameter("doors", 6, 0, 10_000, "The number of doors that stand about");
  private static final Parameter DEADLINE =
      new Parameter("deadline", 20, 0, Maze.MAX_TIME, "The time t");
  private static final Parameter LONG_DEADLINE =
      new Parameter("deadline", 1000, 0, Maze.MAX_TIME, "The time t");

  @Override
  public KeyMaze problem() {
    return new KeyMaze();
  }

  @Override
  public List<Family<Maze>> families() {
    return List.of(
        new Family<>(
            "uniform",
            "Scattered walls, keys and doors",
            2,
            KeyMaze.MAX_SIDE,
            List.of(WALLS, KEYS, DOORS, DEADLINE),
            (size, params, dice) ->
                furnished(
                    Grids.scattered(size, KeyMaze.WALL, params.getInt(WALLS), dice),
                    size,
                    "@^",
                    params,
                    dice)),
        new Family<>(
            "corridors",
            "Winding corridors with keys and doors",
            2,
            KeyMaze.MAX_SIDE,
            List.of(Grids.LOOPS, KEYS, DOORS, LONG_DEADLINE),
            (size, params, dice) ->
                furnished(
                    Grids.corridors(size, KeyMaze.WALL, params.getInt(Grids.LOOPS), dice),
                    size,
                    "@^",
                    params,
                    dice)),
        new Family<>(
            "vault",
            "The exit lies behind a door for every key",
            4,
            KeyMaze.MAX_SIDE,
            List.of(WALLS, KEYS, DOORS, LONG_DEADLINE),
            KeyMazeFamilies::vault));
  }

  @Override
  public JudgeLimits<Maze> judgeLimits() {
    return new JudgeLimits<>(
        "2 x 2 to 20 x 20, and t at least 1",
        20,
        maze -> Grids.hasSides(maze.grid(), 2, 20) && maze.time() >= 1);
  }

  @Override
  public Defaults defaults() {
    return new Defaults(
        List.of("plain", "plain+useful-keys", "blog", "blog+useful-keys", "best"),
        List.of(10, 20, 40, 80, 160),
        12,
        Duration.ofMillis(500));
  }

  @Override
  public Maze mutate(Maze maze, int maxSize, Dice dice) {
    return Mutations.maze(
        maze,
        dice.percent(70) ? "..*" : KEY_LETTERS + KEY_LETTERS.toUpperCase(Locale.ROOT),
        (int) LONG_DEADLINE.byDefault(),
        dice);
  }

  private static Maze furnished(Grid grid, int rows, String marks, Settings params, Dice dice) {
    StringBuilder letters = new StringBuilder(marks).append(KEY_LETTERS, 0, params.getInt(KEYS));
    for (int door : dice.many(params.getInt(DOORS), 'A', 'A' + KeyMaze.KEYS - 1)) {
      letters.append((char) door);
    }
    return new Maze(Grids.mark(grid, rows, letters.toString(), dice), params.getInt(DEADLINE));
  }

  /** The bottom row is a walled passage, entered on the left, with the doors and then the exit. */
  private static Maze vault(int side, Settings params, Dice dice) {
    Grid grid = Grids.scattered(side, KeyMaze.WALL, params.getInt(WALLS), dice);
    int entrance = Math.max(1, Math.min(3, side - 1 - params.getInt(KEYS)));
    for (int column = 0; column < side; column++) {
      int door = column - entrance;
      grid.cells()[grid.cell(side - 2, column)] = door < 0 ? Grids.OPEN : (byte) KeyMaze.WALL;
      grid.cells()[grid.cell(side - 1, column)] =
          door >= 0 && door < params.getInt(KEYS) ? (byte) ('A' + door) : Grids.OPEN;
    }
    grid.cells()[grid.cell(side - 1, side - 1)] = KeyMaze.EXIT;
    return furnished(grid, side - 2, "@", params, dice);
  }
}
