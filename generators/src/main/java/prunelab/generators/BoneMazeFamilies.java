package prunelab.generators;

import java.time.Duration;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import prunelab.input.Parameter;
import prunelab.input.Settings;
import prunelab.problems.bone.BoneMaze;
import prunelab.problems.grid.Grid;
import prunelab.problems.grid.Maze;

/** Instances of {@link BoneMaze}; the size is the side of the maze. */
public final class BoneMazeFamilies implements Generator<Maze> {
  private static final Parameter WALLS = Grids.walls(5);
  private static final Parameter SHORTEST =
      new Parameter("shortest", 30, 0, 100, "The least t, in percent of the open cells");
  private static final Parameter LONGEST =
      new Parameter("longest", 110, 100, 1000, "The greatest t, in percent of the open cells");

  @Override
  public BoneMaze problem() {
    return new BoneMaze();
  }

  @Override
  public List<Family<Maze>> families() {
    return List.of(
        new Family<>(
            "uniform",
            "Scattered walls and a random t",
            2,
            BoneMaze.MAX_SIDE,
            List.of(WALLS, SHORTEST, LONGEST),
            (size, params, dice) ->
                randomTime(
                    Grids.scattered(size, BoneMaze.WALL, params.getInt(WALLS), dice),
                    params,
                    dice)),
        new Family<>(
            "corridors",
            "Winding corridors and a random t",
            2,
            BoneMaze.MAX_SIDE,
            List.of(Grids.LOOPS, SHORTEST, LONGEST),
            (size, params, dice) ->
                randomTime(
                    Grids.corridors(size, BoneMaze.WALL, params.getInt(Grids.LOOPS), dice),
                    params,
                    dice)),
        new Family<>(
            "planted",
            "The door is where a random walk got stuck, so the answer is YES",
            2,
            BoneMaze.MAX_SIDE,
            List.of(WALLS),
            BoneMazeFamilies::planted));
  }

  @Override
  public JudgeLimits<Maze> judgeLimits() {
    return new JudgeLimits<>(
        "2 x 2 to 6 x 6, and t from 1 to 49",
        6,
        maze -> Grids.hasSides(maze.grid(), 2, 6) && maze.time() >= 1 && maze.time() <= 49);
  }

  @Override
  public Defaults defaults() {
    return new Defaults(
        List.of(
            "plain",
            "plain+distance",
            "plain+parity",
            "blog",
            "blog+free-cells",
            "blog+reachability",
            "best"),
        List.of(4, 5, 6, 7),
        16,
        Duration.ofMillis(100));
  }

  @Override
  public Maze mutate(Maze maze, int maxSize, Dice dice) {
    return Mutations.maze(maze, "..X", maxSize * maxSize, dice);
  }

  private static Maze randomTime(Grid grid, Settings params, Dice dice) {
    int open = Grids.openCells(grid);
    int time =
        dice.between(open * params.getInt(SHORTEST) / 100, open * params.getInt(LONGEST) / 100);
    return new Maze(
        Grids.mark(grid, grid.height(), "" + BoneMaze.START + BoneMaze.DOOR, dice),
        Math.max(1, time));
  }

  private static Maze planted(int side, Settings params, Dice dice) {
    Grid grid = Grids.scattered(side, BoneMaze.WALL, params.getInt(WALLS), dice);
    int start = grid.cell(dice.between(0, side - 1), dice.between(0, side - 1));
    Set<Integer> path = new HashSet<>(Set.of(start));
    int end = start;
    while (true) {
      int from = end;
      OptionalInt next =
          Arrays.stream(dice.shuffle(grid.steps()))
              .map(step -> from + step)
              .filter(cell -> Grids.isInside(grid, cell) && !path.contains(cell))
              .findFirst();
      if (next.isEmpty()) {
        break;
      }
      end = next.getAsInt();
      path.add(end);
      grid.cells()[end] = Grids.OPEN;
    }
    grid.cells()[start] = BoneMaze.START;
    grid.cells()[end] = BoneMaze.DOOR;
    return new Maze(grid, path.size() - 1);
  }
}
