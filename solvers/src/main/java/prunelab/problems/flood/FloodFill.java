package prunelab.problems.flood;

import prunelab.input.Alphabet;
import prunelab.input.Framing;
import prunelab.input.Tokens;
import prunelab.problems.grid.Grid;
import prunelab.problems.grid.GridReader;
import prunelab.search.Count;
import prunelab.search.Problem;
import prunelab.search.Scene;
import prunelab.search.Search;
import prunelab.search.Switchboard;

/** The flood fill problem. */
public final class FloodFill implements Problem<Grid, Count> {
  public static final int MAX_SIDE = 10_000;
  public static final char WALL = '#';
  public static final char START = '@';

  private static final GridReader ROWS =
      new GridReader(new Alphabet(".#@", ".#@"), WALL, new GridReader.Mark(START, "start"));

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
  public Grid read(Tokens in) {
    int width = in.nextInt("the width", 1, MAX_SIDE);
    int height = in.nextInt("the height", 1, MAX_SIDE);
    return ROWS.read(in, height, width);
  }

  @Override
  public String write(Grid grid) {
    return grid.width() + " " + grid.height() + "\n" + grid.rows();
  }

  @Override
  public int size(Grid grid) {
    return grid.side();
  }

  @Override
  public Count solve(Grid grid, Search search) {
    return Count.of(
        search.isTuned()
            ? new FloodByWords(grid, search).tiles()
            : new FloodSearch(grid, search).tiles());
  }

  @Override
  public Scene scene(Grid grid) {
    return grid.scene(WALL, state -> new Scene.Mark(grid.place(state.get(0).first()), ""));
  }
}
