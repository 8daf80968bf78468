package prunelab.problems.sudoku;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Completes 64 puzzles at once, as far as singles and locked candidates go. Each has one bit, its
 * lane, in every word here, so no step branches on a puzzle. Nothing is guessed, so a grid that
 * fills up is its puzzle's only solution.
 *
 * <p>For each box and digit it keeps which of the box's three rows and three columns are still
 * possible. The digit's candidates are the empty cells where those cross.
 */
final class SudokuByLanes {
  /** With fewer puzzles than this to gain, a round costs more than solving them one by one. */
  private static final int FEWEST_MOVING = 3;

  private static final int FEWEST_SOLVED = 16;

  /** Hard puzzles come in smaller batches than this, and easy ones are then too few to matter. */
  private static final int FEWEST_PUZZLES = 128;

  private static final long LOW_BITS = 0x0101010101010101L;

  // A digit in a box takes eight words: three rows, three columns, whether it is placed, and a
  // spare.
  private static final int COLUMNS = 3;
  private static final int PLACED = 6;
  private static final int DIGIT = 8;
  private static final int BOX = 9 * DIGIT;

  private final long[] lines = new long[9 * BOX];
  private final long[] empty = new long[Sudoku.CELLS];

  /** The empty cells with one candidate, of the box at hand. */
  private final long[] single = new long[9];

  private SudokuByLanes() {}

  /** Null for each puzzle that needs more. After 64 that are mostly such, it tries no others. */
  static List<@Nullable Filling> complete(List<byte[]> puzzles) {
    @Nullable Filling[] fillings = new Filling[puzzles.size()];
    if (puzzles.size() < FEWEST_PUZZLES) {
      return Arrays.asList(fillings);
    }
    SudokuByLanes lanes = new SudokuByLanes();
    for (int first = 0; first + FEWEST_SOLVED <= puzzles.size(); first += Long.SIZE) {
      lanes.read(puzzles.subList(first, Math.min(puzzles.size(), first + Long.SIZE)));
      long solved = lanes.solve();
      if (Long.bitCount(solved) < FEWEST_SOLVED) {
        break;
      }
      lanes.write(solved, fillings, first);
    }
    return Arrays.asList(fillings);
  }

  private static int cellOf(int box, int place) {
    return box / 3 * 27 + box % 3 * 3 + place / 3 * 9 + place % 3;
  }

  private void read(List<byte[]> puzzles) {
    long[] clues = new long[16 * Sudoku.CELLS];
    for (int lane = 0; lane < puzzles.size(); lane++) {
      mark(puzzles.get(lane), 1L << lane, clues);
    }
    Arrays.fill(lines, 0);
    for (int box = 0; box < 9; box++) {
      readBox(box, clues);
    }
  }

  private static void mark(byte[] puzzle, long lane, long[] clues) {
    for (int cell = 0; cell < Sudoku.CELLS; cell++) {
      clues[16 * cell + puzzle[cell]] |= lane;
    }
  }

  private void readBox(int box, long[] clues) {
    for (int place = 0; place < 9; place++) {
      int blank = 16 * cellOf(box, place);
      empty[9 * box + place] = clues[blank];
      for (int digit = 0; digit < 9; digit++) {
        int at = BOX * box + DIGIT * digit;
        lines[at + place / 3] |= clues[blank + 1 + digit];
        lines[at + COLUMNS + place % 3] |= clues[blank + 1 + digit];
      }
    }
    for (int at = BOX * box; at < BOX * (box + 1); at += DIGIT) {
      long placed = lines[at] | lines[at + 1] | lines[at + 2];
      lines[at + PLACED] = placed;
      for (int line = 0; line < PLACED; line++) {
        lines[at + line] |= ~placed;
      }
    }
  }

  /** Returns the lanes that are solved. */
  private long solve() {
    pairAll();
    long moving;
    long earlier = -1;
    long unfinished;
    do {
      long latest = 0;
      for (int box = 0; box < 9; box++) {
        findSingles(box);
        latest |= narrow(box);
      }
      pairAll();
      unfinished = 0;
      for (long lanes : empty) {
        unfinished |= lanes;
      }
      // A round may only narrow lines, and so prepare the next.
      moving = (latest | earlier) & unfinished;
      earlier = latest;
    } while (Long.bitCount(moving) >= FEWEST_MOVING);
    long solved = ~unfinished;
    for (int at = 0; at < lines.length; at += DIGIT) {
      // Digits that clash have no pairing, and so have lost their lines.
      solved &=
          lines[at + PLACED]
              & (lines[at] | lines[at + 1] | lines[at + 2])
              & (lines[at + COLUMNS] | lines[at + COLUMNS + 1] | lines[at + COLUMNS + 2]);
    }
    return solved;
  }

  private void pairAll() {
    for (int third = 0; third < 3; third++) {
      pair(3 * BOX * third, BOX);
      pair(BOX * third + COLUMNS, 3 * BOX);
    }
  }

  /**
   * Three boxes side by side hold a digit in three different lines. Keeps the lines that allow
   * that.
   */
  private void pair(int first, int toNextBox) {
    long[] lines = this.lines;
    for (int a = first; a < first + BOX; a += DIGIT) {
      int b = a + toNextBox;
      int c = b + toNextBox;
      long a0 = lines[a], a1 = lines[a + 1], a2 = lines[a + 2];
      long b0 = lines[b], b1 = lines[b + 1], b2 = lines[b + 2];
      long c0 = lines[c], c1 = lines[c + 1], c2 = lines[c + 2];
      lines[a] = a0 & ((b1 & c2) | (b2 & c1));
      lines[a + 1] = a1 & ((b0 & c2) | (b2 & c0));
      lines[a + 2] = a2 & ((b0 & c1) | (b1 & c0));
      lines[b] = b0 & ((a1 & c2) | (a2 & c1));
      lines[b + 1] = b1 & ((a0 & c2) | (a2 & c0));
      lines[b + 2] = b2 & ((a0 & c1) | (a1 & c0));
      lines[c] = c0 & ((a1 & b2) | (a2 & b1));
      lines[c + 1] = c1 & ((a0 & b2) | (a2 & b0));
      lines[c + 2] = c2 & ((a0 & b1) | (a1 & b0));
    }
  }

  private void findSingles(int box) {
    long[] lines = this.lines;
    for (int row = 0; row < 3; row++) {
      long once0 = 0, once1 = 0, once2 = 0;
      long twice0 = 0, twice1 = 0, twice2 = 0;
      for (int at = BOX * box; at < BOX * (box + 1); at += DIGIT) {
        long inRow = lines[at + row];
        long left = inRow & lines[at + COLUMNS];
        long middle = inRow & lines[at + COLUMNS + 1];
        long right = inRow & lines[at + COLUMNS + 2];
        twice0 |= once0 & left;
        twice1 |= once1 & middle;
        twice2 |= once2 & right;
        once0 |= left;
        once1 |= middle;
        once2 |= right;
      }
      single[3 * row] = empty[9 * box + 3 * row] & ~twice0;
      single[3 * row + 1] = empty[9 * box + 3 * row + 1] & ~twice1;
      single[3 * row + 2] = empty[9 * box + 3 * row + 2] & ~twice2;
    }
  }

  /**
   * Keeps each digit of the box to the lines that have a candidate, and places it where one cell is
   * left. Returns the lanes that have placed any.
   */
  private long narrow(int box) {
    long[] lines = this.lines;
    long[] empty = this.empty;
    long[] single = this.single;
    int cell = 9 * box;
    long moved = 0;
    for (int at = BOX * box; at < BOX * (box + 1); at += DIGIT) {
      long r0 = lines[at], r1 = lines[at + 1], r2 = lines[at + 2];
      long c0 = lines[at + COLUMNS], c1 = lines[at + COLUMNS + 1], c2 = lines[at + COLUMNS + 2];
      // A cell that has no other digit takes this one from the rest of the box.
      long s0 = r0 & meet(single, 0, 1, c0, c1, c2);
      long s1 = r1 & meet(single, 3, 1, c0, c1, c2);
      long s2 = r2 & meet(single, 6, 1, c0, c1, c2);
      long unclaimed = ~(s0 | s1 | s2);
      long placed = lines[at + PLACED];
      r0 &= s0 | (unclaimed & (placed | meet(empty, cell, 1, c0, c1, c2)));
      r1 &= s1 | (unclaimed & (placed | meet(empty, cell + 3, 1, c0, c1, c2)));
      r2 &= s2 | (unclaimed & (placed | meet(empty, cell + 6, 1, c0, c1, c2)));
      c0 &=
          meet(single, 0, 3, r0, r1, r2)
              | (unclaimed & (placed | meet(empty, cell, 3, r0, r1, r2)));
      c1 &=
          meet(single, 1, 3, r0, r1, r2)
              | (unclaimed & (placed | meet(empty, cell + 1, 3, r0, r1, r2)));
      c2 &=
          meet(single, 2, 3, r0, r1, r2)
              | (unclaimed & (placed | meet(empty, cell + 2, 3, r0, r1, r2)));
      long fresh = exactlyOne(r0, r1, r2) & exactlyOne(c0, c1, c2) & ~placed;
      lines[at] = r0;
      lines[at + 1] = r1;
      lines[at + 2] = r2;
      lines[at + COLUMNS] = c0;
      lines[at + COLUMNS + 1] = c1;
      lines[at + COLUMNS + 2] = c2;
      lines[at + PLACED] = placed | fresh;
      fill(empty, cell, r0 & fresh, c0, c1, c2);
      fill(empty, cell + 3, r1 & fresh, c0, c1, c2);
      fill(empty, cell + 6, r2 & fresh, c0, c1, c2);
      moved |= fresh;
    }
    return moved;
  }

  /** Where one of three cells in a line lies on a possible line across it. */
  private static long meet(long[] cells, int first, int step, long a, long b, long c) {
    return (cells[first] & a) | (cells[first + step] & b) | (cells[first + 2 * step] & c);
  }

  private static long exactlyOne(long a, long b, long c) {
    return (a ^ b ^ c) & ~(a & b);
  }

  private static void fill(long[] empty, int first, long row, long left, long middle, long right) {
    empty[first] &= ~(row & left);
    empty[first + 1] &= ~(row & middle);
    empty[first + 2] &= ~(row & right);
  }

  private void write(long solved, @Nullable Filling[] fillings, int first) {
    byte[] grids = new byte[Long.SIZE * Sudoku.CELLS];
    for (int cell = 0; cell < Sudoku.CELLS; cell++) {
      writeCell(cell / 9, cell % 9, grids);
    }
    for (long lanes = solved; lanes != 0; lanes &= lanes - 1) {
      int lane = Long.numberOfTrailingZeros(lanes);
      fillings[first + lane] =
          new Filling(Arrays.copyOfRange(grids, Sudoku.CELLS * lane, Sudoku.CELLS * (lane + 1)));
    }
  }

  /**
   * Spells the digit in binary, a word for each bit, and takes those words apart eight lanes at a
   * time.
   */
  private void writeCell(int box, int place, byte[] grids) {
    long ones = 0, twos = 0, fours = 0, eights = 0;
    for (int digit = 1; digit <= 9; digit++) {
      int at = BOX * box + DIGIT * (digit - 1);
      long lanes = lines[at + place / 3] & lines[at + COLUMNS + place % 3];
      ones |= lanes & -(digit & 1);
      twos |= lanes & -((digit >> 1) & 1);
      fours |= lanes & -((digit >> 2) & 1);
      eights |= lanes & -(digit >> 3);
    }
    int cell = cellOf(box, place);
    for (int lane = 0; lane < Byte.SIZE; lane++) {
      long digits =
          ((ones >>> lane) & LOW_BITS)
              | ((twos >>> lane) & LOW_BITS) << 1
              | ((fours >>> lane) & LOW_BITS) << 2
              | ((eights >>> lane) & LOW_BITS) << 3;
      for (int shift = 0; shift < Long.SIZE; shift += Byte.SIZE) {
        grids[Sudoku.CELLS * (lane + shift) + cell] = (byte) (digits >>> shift);
      }
    }
  }
}
