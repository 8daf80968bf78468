package prunelab.problems.grid;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import prunelab.search.Scene;

/**
 * A rectangle of one-letter cells inside a frame of walls, so that no step needs a bounds check. A
 * cell is an index into {@code cells}, and its neighbours lie 1 and {@link #stride} away.
 *
 * @param cells the letters as the judge spells them; a search must not change those of an instance
 */
public record Grid(int height, int width, byte[] cells) {
  /** The letters of the four directions, in the order in which the posts try them. */
  public static final String DIRECTIONS = "DRUL";

  /** A grid that is all wall. */
  public static Grid solid(int height, int width, char wall) {
    byte[] cells = new byte[(height + 2) * (width + 1)];
    Arrays.fill(cells, (byte) wall);
    return new Grid(height, width, cells);
  }

  /** One column of wall serves as both the left and the right side of the frame. */
  public int stride() {
    return width + 1;
  }

  public int cell(int row, int column) {
    return (row + 1) * stride() + column;
  }

  /** What to add to a cell for a step in each of the {@link #DIRECTIONS}. */
  public int[] steps() {
    return new int[] {stride(), 1, -stride(), -1};
  }

  /** The first cell with a letter that the grid is known to hold. */
  public int find(char letter) {
    int cell = 0;
    while (cells[cell] != letter) {
      cell++;
    }
    return cell;
  }

  /** The longer side. */
  public int side() {
    return Math.max(height, width);
  }

  /** The rows, each on a line. */
  public String rows() {
    StringBuilder text = new StringBuilder(height * stride());
    for (int row = 0; row < height; row++) {
      text.append(new String(cells, cell(row, 0), width, UTF_8)).append('\n');
    }
    return text.toString();
  }

  /** The grid as a picture, in which a mark's place is a {@link #place}. */
  public Scene scene(char wall, Scene.Marker marker) {
    return Scene.grid(
        height,
        width,
        place -> {
          char letter = (char) cells[cell(place / width, place % width)];
          return letter == wall ? Scene.WALL : letter == '.' ? "" : String.valueOf(letter);
        },
        marker);
  }

  /** A cell's number without the frame. */
  public int place(long cell) {
    return (int) ((cell / stride() - 1) * width + cell % stride());
  }
}
