package prunelab.problems.sudoku;

import static prunelab.problems.sudoku.SudokuTechnique.BITMASKS;
import static prunelab.problems.sudoku.SudokuTechnique.DEAD_CELL;
import static prunelab.problems.sudoku.SudokuTechnique.FEWEST_CANDIDATES;
import static prunelab.problems.sudoku.SudokuTechnique.HIDDEN_SINGLES;

import prunelab.search.Search;

/**
 * The post's backtracking, which also refuses clues that clash. A unit is a row, a column or a box,
 * and bit d of a candidate mask stands for digit d. Time is exponential in the blanks.
 */
final class SudokuSearch {
  private static final int ALL_DIGITS = 0b11_1111_1110;
  private static final int UNITS = 27;
  private static final int NONE = -1;

  /** A cell's row, column and box, each in a byte. */
  private static final int[] UNITS_OF = new int[Sudoku.CELLS];

  private static final int[][] CELLS_OF = new int[UNITS][9];

  /** Quicker than {@link Integer#bitCount} where the processor has no scalar instruction for it. */
  private static final byte[] BIT_COUNT = new byte[ALL_DIGITS + 1];

  static {
    for (int mask = 0; mask <= ALL_DIGITS; mask++) {
      BIT_COUNT[mask] = (byte) Integer.bitCount(mask);
    }
    int[] filled = new int[UNITS];
    for (int cell = 0; cell < Sudoku.CELLS; cell++) {
      for (int unit : new int[] {cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3}) {
        UNITS_OF[cell] = UNITS_OF[cell] << 8 | unit;
        CELLS_OF[unit][filled[unit]++] = cell;
      }
    }
  }

  private final Search search;
  private final byte[] digits = new byte[Sudoku.CELLS];

  /** One bit for each blank cell, so that the scan for a branch skips the others. */
  private final long[] blank = {-1, (1L << (Sudoku.CELLS - Long.SIZE)) - 1};

  private final int[] maskOf = new int[UNITS];
  private final boolean[] holds = new boolean[10 * UNITS];

  SudokuSearch(Search search) {
    this.search = search;
  }

  Filling complete(byte[] clues) {
    for (int cell = 0; cell < Sudoku.CELLS; cell++) {
      if (clues[cell] != 0) {
        if ((candidates(cell) & (1 << clues[cell])) == 0) {
          return Filling.NONE;
        }
        toggle(cell, clues[cell]);
      }
    }
    return fill(0) ? new Filling(digits) : Filling.NONE;
  }

  private boolean fill(int depth) {
    search.enter(depth);
    long low = blank[0];
    long high = blank[1];
    if ((low | high) == 0) {
      return search.found();
    }
    int chosen = NONE;
    int fewest = Integer.MAX_VALUE;
    while ((low | high) != 0) {
      int cell;
      if (low != 0) {
        cell = Long.numberOfTrailingZeros(low);
        low &= low - 1;
      } else {
        cell = Long.SIZE + Long.numberOfTrailingZeros(high);
        high &= high - 1;
      }
      int count = BIT_COUNT[candidates(cell)];
      if (search.uses(DEAD_CELL) && count == 0) {
        // Candidates only ever get fewer, so this cell can never be filled.
        return search.cut(DEAD_CELL, depth);
      }
      if (search.uses(FEWEST_CANDIDATES) ? count < fewest : chosen == NONE) {
        // Few branches at the top keep the tree narrow.
        chosen = cell;
        fewest = count;
      }
      if (!search.uses(FEWEST_CANDIDATES) && !search.uses(DEAD_CELL)) {
        break;
      }
    }
    for (int unit = 0; search.uses(HIDDEN_SINGLES) && fewest > 1 && unit < UNITS; unit++) {
      int single = Integer.lowestOneBit(digitsWithOnePlace(unit));
      if (single != 0) {
        // The unit needs this digit somewhere, so the only place for it is the only branch.
        search.cut(HIDDEN_SINGLES, depth);
        return tryEach(placeFor(single, unit), single, depth);
      }
    }
    return tryEach(chosen, candidates(chosen), depth);
  }

  private boolean tryEach(int cell, int candidates, int depth) {
    for (int left = candidates; left != 0; left &= left - 1) {
      int digit = Integer.numberOfTrailingZeros(left);
      toggle(cell, digit);
      if (search.tries(depth, "%d", digit, cell) && fill(depth + 1)) {
        return true;
      }
      toggle(cell, digit);
    }
    return false;
  }

  private int candidates(int cell) {
    int row = UNITS_OF[cell] >> 16;
    int column = (UNITS_OF[cell] >> 8) & 0xff;
    int box = UNITS_OF[cell] & 0xff;
    if (search.uses(BITMASKS)) {
      // A candidate is a digit that none of the three units holds, and one OR tests all nine.
      return ALL_DIGITS & ~(maskOf[row] | maskOf[column] | maskOf[box]);
    }
    int candidates = 0;
    for (int digit = 1; digit <= 9; digit++) {
      if (!holds[10 * row + digit] && !holds[10 * column + digit] && !holds[10 * box + digit]) {
        candidates |= 1 << digit;
      }
    }
    return candidates;
  }

  /** Writes the digit into a blank cell, or rubs it out again. */
  private void toggle(int cell, int digit) {
    digits[cell] ^= (byte) digit;
    blank[cell / Long.SIZE] ^= 1L << cell;
    for (int shift = 0; shift <= 16; shift += 8) {
      int unit = (UNITS_OF[cell] >> shift) & 0xff;
      if (search.uses(BITMASKS)) {
        maskOf[unit] ^= 1 << digit;
      } else {
        holds[10 * unit + digit] ^= true;
      }
    }
  }

  private int digitsWithOnePlace(int unit) {
    int once = 0;
    int twice = 0;
    for (int cell : CELLS_OF[unit]) {
      int candidates = digits[cell] == 0 ? candidates(cell) : 0;
      twice |= once & candidates;
      once |= candidates;
    }
    return once & ~twice;
  }

  private int placeFor(int digitBit, int unit) {
    int i = 0;
    while (digits[CELLS_OF[unit][i]] != 0 || (candidates(CELLS_OF[unit][i]) & digitBit) == 0) {
      i++;
    }
    return CELLS_OF[unit][i];
  }
}
