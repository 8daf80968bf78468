package prunelab.problems.sudoku;

import static prunelab.problems.sudoku.BandTables.ALL_ROWS;
import static prunelab.problems.sudoku.BandTables.BOXES_OF_ROW;
import static prunelab.problems.sudoku.BandTables.CELLS_OF_PAIRINGS;
import static prunelab.problems.sudoku.BandTables.CERTAIN_TRIADS;
import static prunelab.problems.sudoku.BandTables.LONE_COLUMNS;
import static prunelab.problems.sudoku.BandTables.PEERS;
import static prunelab.problems.sudoku.BandTables.ROW;

import java.util.Arrays;
import prunelab.search.Search;

/**
 * The {@code best} solver, after the idea of Zhou Yundong's JCZSolve: one word holds a digit's
 * possible cells in one band of three rows. A few look-ups in {@link BandTables} then apply hidden
 * singles and locked candidates to that word at once. Naked singles come from adding the nine words
 * of a band bitwise. Each step only removes candidates that no solution can use, and a guess tries
 * every candidate of a cell, so the search is exact. A node is a grid that is propagated.
 */
final class SudokuByBands {
  private static final int BAND = (1 << 27) - 1;

  // A grid is 32 words: that of digit d in band b at 9b + d, then the unsolved cells of each band.
  private static final int WORDS = 32;
  private static final int UNSOLVED = 27;

  private static final int CONTRADICTION = -1;

  private final Search search;
  private final int[] grid = new int[WORDS];
  private final int[] twoCandidates = new int[4];
  private int[] saved = new int[0];

  SudokuByBands(Search search) {
    this.search = search;
  }

  Filling complete(byte[] clues) {
    int[] grid = this.grid;
    int[] given = new int[WORDS];
    Arrays.fill(grid, BAND);
    for (int band = 0; band < 3; band++) {
      int filled = 0;
      for (int cell = 0; cell < 27; cell++) {
        filled |= (-clues[27 * band + cell] >>> 31) << cell;
      }
      for (int left = filled; left != 0; left &= left - 1) {
        int cell = Integer.numberOfTrailingZeros(left);
        int word = 9 * band + clues[27 * band + cell] - 1;
        given[word] |= 1 << cell;
        grid[word] &= ~PEERS[cell];
      }
      for (int word = 9 * band; word < 9 * band + 9; word++) {
        if ((given[word] & ~grid[word]) != 0) {
          return Filling.NONE;
        }
        grid[word] &= ~filled | given[word];
      }
      grid[UNSOLVED + band] = BAND & ~filled;
    }
    return solve(BAND, 0) ? new Filling(digits()) : Filling.NONE;
  }

  /** Each bit of {@code changed} is a word that has lost candidates since it was last looked at. */
  private boolean solve(int changed, int depth) {
    search.enter();
    for (int pending = changed; pending != 0; ) {
      if (!propagate(pending)) {
        return false;
      }
      pending = nakedSingles(0) | nakedSingles(1) | nakedSingles(2);
      if (pending == CONTRADICTION) {
        return false;
      }
    }
    int[] grid = this.grid;
    if ((grid[UNSOLVED] | grid[UNSOLVED + 1] | grid[UNSOLVED + 2]) == 0) {
      return true;
    }
    int guess = cellToGuess();
    int band = guess >> 5;
    int cell = guess & 31;
    if (saved.length <= depth * WORDS) {
      saved = Arrays.copyOf(saved, (depth + 8) * WORDS);
    }
    System.arraycopy(grid, 0, saved, depth * WORDS, WORDS);
    for (int words = holders(band, cell); words != 0; words &= words - 1) {
      int word = Integer.numberOfTrailingZeros(words);
      grid[word] &= ~PEERS[cell];
      if (solve(1 << word, depth + 1)) {
        return true;
      }
      System.arraycopy(saved, depth * WORDS, grid, 0, WORDS);
    }
    return false;
  }

  private boolean propagate(int changed) {
    int[] grid = this.grid;
    int pending = changed;
    int round = changed;
    while (pending != 0) {
      // Taking the words in rounds lets several changes to one word pile up.
      round = round == 0 ? pending : round;
      int word = Integer.numberOfTrailingZeros(round);
      round &= round - 1;
      pending &= ~(1 << word);
      int cells = grid[word];
      int triads =
          (BOXES_OF_ROW[cells & ROW]
                  | BOXES_OF_ROW[(cells >> 9) & ROW] << 3
                  | BOXES_OF_ROW[(cells >> 18) & ROW] << 6)
              & ROW;
      cells &= CELLS_OF_PAIRINGS[triads];
      if (cells == 0) {
        return false;
      }
      grid[word] = cells;
      int lone = LONE_COLUMNS[(cells | cells >> 9 | cells >> 18) & ROW];
      int next = word < 18 ? word + 9 : word - 18;
      int last = word < 9 ? word + 18 : word - 9;
      pending |= take(grid, next, lone) << next | take(grid, last, lone) << last;
      int band = (word * 57) >> 9;
      int solved = cells & lone & CERTAIN_TRIADS[triads] & grid[UNSOLVED + band];
      if (solved != 0) {
        grid[UNSOLVED + band] ^= solved;
        int first = 9 * band;

        int others = 0;
        for (int digit = 0; digit < 9; digit++) {
          others |= take(grid, first + digit, solved) << digit;
        }
        grid[word] = cells;
        pending |= (others << first) & ~(1 << word);
      }
    }
    return true;
  }

  /** Takes cells out of a word, and returns 1 if that changed it. */
  private static int take(int[] grid, int word, int cells) {
    int lost = grid[word] & cells;
    grid[word] ^= lost;
    return -lost >>> 31;
  }

  /** Places the band's cells that have one candidate, and returns the words that this changed. */
  private int nakedSingles(int band) {
    int[] grid = this.grid;
    int once = 0;
    int twice = 0;
    int thrice = 0;
    for (int digit = 0; digit < 9; digit++) {
      int cells = grid[9 * band + digit];
      thrice |= twice & cells;
      twice |= once & cells;
      once |= cells;
    }
    twoCandidates[band] = twice & ~thrice;
    if (once != BAND) {
      return CONTRADICTION;
    }
    int changed = 0;
    for (int singles = grid[UNSOLVED + band] & ~twice; singles != 0; singles &= singles - 1) {
      int cell = Integer.numberOfTrailingZeros(singles);
      int word = holders(band, cell);
      if (word == 0) {
        return CONTRADICTION;
      }
      grid[Integer.numberOfTrailingZeros(word)] &= ~PEERS[cell];
      changed |= word;
    }
    return changed;
  }

  /** The words that have the cell as a candidate. */
  private int holders(int band, int cell) {
    int words = 0;
    for (int digit = 0; digit < 9; digit++) {
      words |= ((grid[9 * band + digit] >> cell) & 1) << digit;
    }
    return words << (9 * band);
  }

  /**
   * Of the cells with two candidates, the first that sees the most unsolved cells, as 32 x band +
   * cell.
   */
  private int cellToGuess() {
    int[] grid = this.grid;
    boolean anyPair = (twoCandidates[0] | twoCandidates[1] | twoCandidates[2]) != 0;
    int best = Integer.MIN_VALUE;
    for (int band = 0; band < 3; band++) {
      int own = grid[UNSOLVED + band];
      long others = grid[UNSOLVED + (band + 1) % 3] | (long) grid[UNSOLVED + (band + 2) % 3] << 27;
      for (int cells = anyPair ? twoCandidates[band] : own; cells != 0; cells &= cells - 1) {
        int cell = Integer.numberOfTrailingZeros(cells);
        int score =
            Integer.bitCount(own & PEERS[cell])
                + Long.bitCount(others & ((ALL_ROWS | (long) ALL_ROWS << 27) << (cell % 9)));
        score -= anyPair ? 0 : WORDS * Integer.bitCount(holders(band, cell));
        best = Math.max(best, score << 8 | (~(band << 5 | cell) & 0xff));
      }
    }
    return ~best & 0xff;
  }

  private byte[] digits() {
    byte[] digits = new byte[Sudoku.CELLS];
    for (int word = 0; word < 27; word++) {
      int first = word / 9 * 27;
      int cells = grid[word];
      for (int row = 0; row < 3; row++, cells &= cells - 1) {
        digits[first + Integer.numberOfTrailingZeros(cells)] = (byte) (word % 9 + 1);
      }
    }
    return digits;
  }
}
