package prunelab.problems.grid;

import prunelab.input.Alphabet;
import prunelab.input.BadInputException;
import prunelab.input.Tokens;

/** Reads the rows of a grid, and makes sure that each of its marks stands exactly once. */
public final class GridReader {
  /** A letter that a grid holds once, such as the start. */
  public record Mark(char letter, String name) {
    public BadInputException repeated(Tokens in) {
      return in.error("expected one " + name + " '" + letter + "', found a second");
    }

    public BadInputException missing(Tokens in) {
      return in.error(
          "expected one " + name + " '" + letter + "' in the grid that ends here, found none");
    }
  }

  private final Alphabet alphabet;
  private final char wall;
  private final Mark[] marks;

  public GridReader(Alphabet alphabet, char wall, Mark... marks) {
    this.alphabet = alphabet;
    this.wall = wall;
    this.marks = marks;
  }

  public Grid read(Tokens in, int height, int width) {
    Grid grid = Grid.solid(height, width, wall);
    int[] seen = new int[marks.length];
    for (int row = 0; row < height; row++) {
      int first = grid.cell(row, 0);
      in.nextCells("a row of cells", alphabet, grid.cells(), first, width, width);
      for (int i = 0; i < marks.length; i++) {
        seen[i] += count(grid.cells(), first, width, marks[i].letter);
        if (seen[i] > 1) {
          throw marks[i].repeated(in);
        }
      }
    }
    for (int i = 0; i < marks.length; i++) {
      if (seen[i] == 0) {
        throw marks[i].missing(in);
      }
    }
    return grid;
  }

  private static int count(byte[] cells, int first, int width, char letter) {
    int count = 0;
    for (int cell = first; cell < first + width; cell++) {
      if (cells[cell] == letter) {
        count++;
      }
    }
    return count;
  }
}
