package prunelab.problems.sudoku;

/**
 * Look-up tables for one digit in one band. The band is 27 bits, row after row. Its three rows and
 * three boxes cross in nine triads, numbered {@code 3 * row + box}, and the digit's three cells lie
 * in triads that pair the rows with the boxes one to one.
 */
final class BandTables {
  static final int ROW = 0x1ff;

  /** Multiplying a set of columns by this gives their cells in all three rows. */
  static final int ALL_ROWS = 1 | 1 << 9 | 1 << 18;

  /** For a row's cells, the boxes that have any. */
  static final int[] BOXES_OF_ROW = new int[512];

  /** For the triads with a candidate, the cells of those that some pairing uses. */
  static final int[] CELLS_OF_PAIRINGS = new int[512];

  /** For the columns with a candidate, the cells of those that are alone in their box. */
  static final int[] LONE_COLUMNS = new int[512];

  /** For the triads with a candidate, the cells of those that every pairing uses. */
  static final int[] CERTAIN_TRIADS = new int[512];

  /** For each cell of a band, the others in its row and its box. */
  static final int[] PEERS = new int[32];

  private static final int[] PAIRINGS = {
    0b100_010_001, 0b010_100_001, 0b100_001_010, 0b001_100_010, 0b010_001_100, 0b001_010_100
  };

  static {
    for (int set = 0; set < 512; set++) {
      for (int box = 0; box < 3; box++) {
        int inBox = set & (7 << (3 * box));
        BOXES_OF_ROW[set] |= (inBox == 0 ? 0 : 1) << box;
        LONE_COLUMNS[set] |= (inBox & (inBox - 1)) == 0 ? inBox * ALL_ROWS : 0;
      }
      int some = 0;
      int every = ROW;
      for (int pairing : PAIRINGS) {
        if ((set & pairing) == pairing) {
          some |= pairing;
          every &= pairing;
        }
      }
      CELLS_OF_PAIRINGS[set] = cellsOf(some);
      CERTAIN_TRIADS[set] = cellsOf(every & some);
    }
    for (int cell = 0; cell < 27; cell++) {
      PEERS[cell] = (ROW << (cell / 9 * 9) | (7 * ALL_ROWS) << (cell % 9 / 3 * 3)) & ~(1 << cell);
    }
  }

  private BandTables() {}

  private static int cellsOf(int triads) {
    int cells = 0;
    for (int left = triads; left != 0; left &= left - 1) {
      cells |= 7 << (3 * Integer.numberOfTrailingZeros(left));
    }
    return cells;
  }
}
