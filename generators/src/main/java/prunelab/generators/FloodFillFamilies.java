package prunelab.generators;

import java.time.Duration;
import java.util.List;
import prunelab.input.Parameter;
import prunelab.problems.flood.FloodFill;
import prunelab.problems.grid.Grid;

/** Instances of {@link FloodFill}; the size is the side of the room. */
public final class FloodFillFamilies implements Generator<Grid> {
  private static final Parameter WALLS = Grids.walls(10);

  @Override
  public FloodFill problem() {
    return new FloodFill();
  }

  @Override
  public List<Family<Grid>> families() {
    return List.of(
        new Family<>(
            "uniform",
            "Scattered walls",
            1,
            FloodFill.MAX_SIDE,
            List.of(WALLS),
            (size, params, dice) ->
                withStart(Grids.scattered(size, FloodFill.WALL, params.getInt(WALLS), dice), dice)),
        new Family<>(
            "corridors",
            "Winding corridors, whose runs are short",
            1,
            FloodFill.MAX_SIDE,
            List.of(Grids.LOOPS),
            (size, params, dice) ->
                withStart(
                    Grids.corridors(size, FloodFill.WALL, params.getInt(Grids.LOOPS), dice),
                    dice)));
  }

  @Override
  public JudgeLimits<Grid> judgeLimits() {
    return new JudgeLimits<>("at most 20 x 20", 20, grid -> Grids.hasSides(grid, 1, 20));
  }

  @Override
  public Defaults defaults() {
    return new Defaults(
        List.of("blog", "blog+scanline", "best"),
        List.of(20, 50, 100, 200, 500, 1000),
        5,
        Duration.ofSeconds(1));
  }

  @Override
  public Grid mutate(Grid grid, int maxSize, Dice dice) {
    return Mutations.grid(grid, ".#", dice);
  }

  private static Grid withStart(Grid grid, Dice dice) {
    return Grids.mark(grid, grid.height(), String.valueOf(FloodFill.START), dice);
  }
}
