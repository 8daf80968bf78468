package prunelab.problems.grid;

import prunelab.input.Tokens;

/** A grid with a time limit, in steps. */
public record Maze(Grid grid, int time) {
  public static final int MAX_TIME = 1_000_000_000;

  /** Reads {@code n m t} and the rows. */
  public static Maze read(Tokens in, int maxSide, GridReader rows) {
    int height = in.nextInt("the number of rows", 1, maxSide);
    int width = in.nextInt("the number of columns", 1, maxSide);
    int time = in.nextInt("the time", 0, MAX_TIME);
    return new Maze(rows.read(in, height, width), time);
  }

  public String write() {
    return grid.height() + " " + grid.width() + " " + time + "\n" + grid.rows();
  }
}
