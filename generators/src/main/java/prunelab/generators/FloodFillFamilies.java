package prunelab.generators;

import java.time.Duration;
import java.util.List;
import prunelab.input.Parameter;
import prunelab.problems.flood.FloodFill;
import prunelab.problems.flood.Room;
import prunelab.problems.grid.Grid;

/** Instances of {@link FloodFill}; the size is the side of the room. */
public final class FloodFillFamilies implements Generator<Room> {
  private static final Parameter WALLS = Grids.walls(10);

  @Override
  public FloodFill problem() {
    return new FloodFill();
  }

  @Override
  public List<Family<Room>> families() {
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
  public JudgeLimits<Room> judgeLimits() {
    return new JudgeLimits<>("at most 20 x 20", 20, room -> problem().size(room) <= 20);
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
  public Room mutate(Room room, int maxSize, Dice dice) {
    Grid changed = Mutations.grid(room.grid(), ".#", dice);
    return changed.rows().indexOf(FloodFill.START) < 0 ? room : Room.of(changed);
  }

  private static Room withStart(Grid grid, Dice dice) {
    return Room.of(Grids.mark(grid, grid.height(), String.valueOf(FloodFill.START), dice));
  }
}
