package prunelab.problems.flood;

import prunelab.input.Alphabet;
import prunelab.input.Tokens;
import prunelab.problems.grid.Grid;
import prunelab.problems.grid.GridReader;

/**
 * A grid of tiles and walls as bits. Each row starts a word and ends in a wall, and a row of walls
 * lies above the first and below the last.
 *
 * @param tiles a bit for each cell that is no wall; a search must not change them
 * @param start the index of the start's bit
 */
public record Room(int height, int width, long[] tiles, int start) {
  private static final Alphabet LETTERS = new Alphabet(".#@", ".#@");
  private static final GridReader.Mark START = new GridReader.Mark(FloodFill.START, "start");

  public static Room of(Grid grid) {
    return read(Tokens.of("grid", grid.rows()), grid.height(), grid.width());
  }

  static int wordsInARow(int width) {
    return width / Long.SIZE + 1;
  }

  static Room read(Tokens in, int height, int width) {
    int words = wordsInARow(width);
    long[] tiles = new long[(height + 2) * words];
    byte[] letters = new byte[width];
    int start = 0;
    for (int row = 1; row <= height; row++) {
      row +=
          in.tryLinesOfBits(
              FloodFill.TILE, FloodFill.WALL, width, height + 1 - row, tiles, row * words);
      if (row <= height) {
        // The row of the start, or one that is laid out otherwise, or a bad one.
        in.nextCells("a row of cells", LETTERS, letters, 0, width, width);
        for (int first = 0; first < width; first += Long.SIZE) {
          long open = 0;
          long starts = 0;
          for (int column = Math.min(width, first + Long.SIZE) - 1; column >= first; column--) {
            // Of the three letters, only the wall's code is odd, and only the start's has bit 6.
            open = open << 1 | (~letters[column] & 1);
            starts = starts << 1 | letters[column] >> 6;
          }
          tiles[row * words + first / Long.SIZE] = open;
          if (Long.bitCount(starts) > (start == 0 ? 1 : 0)) {
            throw START.repeated(in);
          }
          start =
              starts == 0
                  ? start
                  : Long.SIZE * row * words + first + Long.numberOfTrailingZeros(starts);
        }
      }
    }
    if (start == 0) {
      throw START.missing(in);
    }
    return new Room(height, width, tiles, start);
  }

  /** A new grid of the same cells, which the caller may change. */
  public Grid grid() {
    Grid grid = Grid.solid(height, width, FloodFill.WALL);
    int words = wordsInARow(width);
    for (int word = words; word < tiles.length; word++) {
      int first = grid.cell(word / words - 1, word % words * Long.SIZE);
      for (long left = tiles[word]; left != 0; left &= left - 1) {
        int place = Long.numberOfTrailingZeros(left);
        grid.cells()[first + place] =
            (byte) (Long.SIZE * word + place == start ? FloodFill.START : FloodFill.TILE);
      }
    }
    return grid;
  }
}
