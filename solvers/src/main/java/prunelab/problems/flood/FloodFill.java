package prunelab.problems.flood;

import prunelab.input.Framing;
import prunelab.input.Tokens;
import prunelab.problems.grid.Grid;
import prunelab.search.Count;
import prunelab.search.Problem;
import prunelab.search.Scene;
import prunelab.search.Search;
import prunelab.search.Switchboard;

/** The flood fill problem. */
public final class FloodFill implements Problem<Room, Count> {
  public static final int MAX_SIDE = 10_000;
  static final char TILE = '.';
  public static final char WALL = '#';
  public static final char START = '@';

  @Override
  public String name() {
    return "flood-fill";
  }

  @Override
  public String summary() {
    return "The number of tiles that can be reached from the start";
  }

  @Override
  public Switchboard switchboard() {
    return FloodTechnique.SWITCHBOARD;
  }

  @Override
  public Framing framing() {
    return Framing.endingWith("0", "0");
  }

  @Override
  public Room read(Tokens in) {
    int width = in.nextInt("the width", 1, MAX_SIDE);
    int height = in.nextInt("the height", 1, MAX_SIDE);
    return Room.read(in, height, width);
  }

  @Override
  public String write(Room room) {
    return room.width() + " " + room.height() + "\n" + room.grid().rows();
  }

  @Override
  public int size(Room room) {
    return Math.max(room.height(), room.width());
  }

  @Override
  public Count solve(Room room, Search search) {
    return Count.of(
        search.isTuned()
            ? FloodByWords.tiles(room, search)
            : new FloodSearch(room.grid(), search).tiles());
  }

  @Override
  public Scene scene(Room room) {
    Grid grid = room.grid();
    return grid.scene(WALL, state -> new Scene.Mark(grid.place(state.get(0).first()), ""));
  }
}
