package prunelab.problems.queens;

import java.util.Arrays;
import prunelab.search.IntList;
import prunelab.search.Parts;
import prunelab.search.Search;

/**
 * The {@code best} solver. The board's eight symmetries map its border to itself, so it places the
 * queens of the four border lines first, keeps one arrangement of each symmetry class, and weights
 * it by the class's size (the idea of Takaken, and of Preusser's Q27). The classes are independent,
 * so they also are the parts that threads share.
 */
final class QueensByBorders implements Parts.Part {
  private final int side;

  /** For each class, its arrangement and then its weight. */
  private final IntList classes = new IntList();

  private QueensByBorders(int side) {
    this.side = side;
  }

  /** Below this, setting up the classes costs more than the switched search. */
  static final int LEAST_SIDE = 13;

  static long placements(int side, Search search) {
    QueensByBorders borders = new QueensByBorders(side);
    borders.listClasses();
    return Parts.sum(borders.classes.size() / 2, borders, search);
  }

  /**
   * An arrangement has a byte for each border line, clockwise from the top: its queen's place along
   * it.
   */
  private void listClasses() {
    for (int top = 0; top <= side / 2; top++) {
      for (int right = top; right < side - top; right++) {
        for (int bottom = top; bottom < side - top; bottom++) {
          for (int left = top; left < side - top; left++) {
            int arrangement = top << 24 | right << 16 | bottom << 8 | left;
            int weight = isPeaceful(arrangement) ? classSize(arrangement) : 0;
            if (weight > 0) {
              classes.add(arrangement);
              classes.add(weight);
            }
          }
        }
      }
    }
  }

  /** The size of the arrangement's class if it is the smallest member, or else 0. */
  private int classSize(int arrangement) {
    int mirrored = (side - 1) * 0x01010101 - Integer.reverseBytes(arrangement);
    int symmetries = 0;
    for (int turn = 0; turn < 8; turn++) {
      int image = Integer.rotateLeft(turn < 4 ? arrangement : mirrored, 8 * turn);
      if (image < arrangement) {
        return 0;
      }
      symmetries += image == arrangement ? 1 : 0;
    }
    return 8 / symmetries;
  }

  /** A corner queen serves two lines, so two of the four may be the same queen. */
  private boolean isPeaceful(int arrangement) {
    for (int line = 1; line < 4; line++) {
      for (int other = 0; other < line; other++) {
        int down = Math.abs(row(arrangement, line) - row(arrangement, other));
        int across = Math.abs(column(arrangement, line) - column(arrangement, other));
        if (down + across > 0 && (down == 0 || across == 0 || down == across)) {
          return false;
        }
      }
    }
    return true;
  }

  private int row(int arrangement, int line) {
    int place = (arrangement >> (24 - 8 * line)) & 0xff;
    return switch (line) {
      case 0 -> 0;
      case 1 -> place;
      case 2 -> side - 1;
      default -> side - 1 - place;
    };
  }

  private int column(int arrangement, int line) {
    return row(Integer.rotateRight(arrangement, 8), (line + 1) % 4);
  }

  @Override
  public long count(int part, Search search) {
    int arrangement = classes.get(2 * part);
    int[] open = new int[side];
    Arrays.fill(open, (1 << side) - 1);
    boolean[] taken = new boolean[side];
    for (int line = 0; line < 4; line++) {
      int queen = 1 << column(arrangement, line);
      int home = row(arrangement, line);
      taken[home] = true;
      for (int row = 0; row < side; row++) {
        open[row] &= ~(queen | queen << Math.abs(row - home) | queen >>> Math.abs(row - home));
      }
    }
    return classes.get(2 * part + 1) * new RowBatches(open, taken, search).completions();
  }
}
