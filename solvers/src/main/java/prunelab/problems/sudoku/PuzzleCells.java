package prunelab.problems.sudoku;

import static prunelab.problems.sudoku.PuzzleLine.ROW;
import static prunelab.problems.sudoku.Sudoku.CELLS;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import prunelab.input.BadInputException;
import prunelab.input.Tokens;

/**
 * Gathers a puzzle's cells from one field or from several lines. A puzzle ends with its line or
 * before a note, so one that lacks a cell cannot borrow it from the next.
 */
final class PuzzleCells {
  private static final int LONGEST_QUOTE = 100;

  private final Tokens in;
  private final long firstLine;
  private final StringBuilder cells = new StringBuilder();
  private final List<Integer> widths = new ArrayList<>();
  private final List<Long> lines = new ArrayList<>();

  private PuzzleCells(Tokens in) {
    this.in = in;
    firstLine = in.line();
  }

  /** The puzzles on the line just read, or the one that starts there. */
  static List<byte[]> startingWith(PuzzleLine line, Tokens in) {
    PuzzleCells gatherer = new PuzzleCells(in);
    List<String> grids = line.grids();
    return grids.isEmpty() ? gatherer.fromPieces(line) : gatherer.fromGrids(line, grids);
  }

  /** Counts the cells up to the end of the file, and consumes nothing. */
  static long inTheRestOf(Tokens in) {
    in.mark();
    long cells = 0;
    for (in.skipComments(); !in.atEnd(); in.skipComments()) {
      cells += PuzzleLine.of(in.restOfLine()).cells();
    }
    in.reset();
    return cells;
  }

  /** Beside a puzzle in one field may stand its solution, an id, a rating or any other note. */
  private List<byte[]> fromGrids(PuzzleLine line, List<String> grids) {
    for (String field : line.fields()) {
      if (PuzzleLine.isMostOfAGrid(field) && !PuzzleLine.isGrid(field)) {
        throw unexpected("81 cells", field);
      }
    }
    List<String> open = grids.stream().filter(PuzzleCells::hasBlank).toList();
    if (open.isEmpty() && !line.text().replace("\"", "").startsWith(grids.get(0))) {
      throw in.error("expected a puzzle before the full grid on this line");
    }
    List<String> puzzles = open.isEmpty() ? grids.subList(0, 1) : open;
    for (String grid : grids) {
      if (!hasBlank(grid) && puzzles.stream().noneMatch(puzzle -> keepsClues(grid, puzzle))) {
        throw in.error(
            "expected the full grid beside a puzzle to keep its clues; if it is another puzzle,"
                + " give it a line of its own");
      }
    }
    return puzzles.stream().map(PuzzleCells::clues).toList();
  }

  private List<byte[]> fromPieces(PuzzleLine first) {
    add(first);
    while (cells.length() < CELLS) {
      in.skipComments();
      if (in.atEnd()) {
        throw in.expected(whatIsMissing());
      }
      PuzzleLine line = PuzzleLine.of(in.restOfLine());
      if (!line.isRule()) {
        add(line);
      }
      if (widths.size() == ROW) {
        requireEvenRows();
      }
    }
    requireOwnLastRows();
    List<byte[]> puzzles = new ArrayList<>();
    for (int start = 0; start < cells.length(); start += CELLS) {
      puzzles.add(clues(cells.substring(start, start + CELLS)));
    }
    return puzzles;
  }

  private void add(PuzzleLine line) {
    String missing = whatIsMissing();
    int before = cells.length();
    for (String field : line.fields()) {
      if (cells.length() == CELLS && !PuzzleLine.isCell(field.charAt(0))) {
        break;
      }
      // A long piece is a wrapped line. With more behind it, it is a short puzzle and its note.
      if (!PuzzleLine.isCells(field)
          || (PuzzleLine.isMostOfAGrid(field) && line.fields().size() > 1)) {
        throw unexpected(missing, field);
      }
      cells.append(field);
    }
    int width = cells.length() - before;
    boolean wholePuzzles = before == 0 && width % CELLS == 0 && line.fields().size() > ROW;
    if (cells.length() > CELLS && !wholePuzzles) {
      requireEvenRows();
      throw in.error("expected " + missing + ", found " + width + " cells");
    }
    // Between bars or commas, a blank that is left empty would shift the cells after it.
    if (line.isDivided() && width % ROW != 0) {
      throw in.error("expected a row of 9 cells, with . or 0 for a blank, found " + width);
    }
    widths.add(width);
    lines.add(in.line());
  }

  /** A short row and a long one add up, but shift the cells between them. */
  private void requireEvenRows() {
    if (Collections.frequency(widths, ROW) > ROW / 2) {
      for (int row = 0; row < widths.size(); row++) {
        if (widths.get(row) % ROW != 0) {
          throw in.errorAt(lines.get(row), "expected a row of 9 cells, found " + widths.get(row));
        }
      }
    }
  }

  /**
   * A gap among the last three rows is a stray blank line, or else the end of a puzzle that lacks a
   * row. Only then do the rows of the file not add up.
   */
  private void requireOwnLastRows() {
    if (Collections.frequency(widths, ROW) == ROW) {
      long beforeEighth = lines.get(7) - lines.get(6);
      long beforeNinth = lines.get(8) - lines.get(7);
      if (beforeEighth != beforeNinth && inTheRestOf(in) % CELLS != 0) {
        int rows = beforeEighth > beforeNinth ? 7 : 8;
        throw in.errorAt(
            lines.get(rows - 1),
            "expected 9 rows in the puzzle from line " + firstLine + ", found " + rows);
      }
    }
  }

  private String whatIsMissing() {
    return cells.isEmpty()
        ? "a puzzle's 81 cells"
        : "the rest of the puzzle from line "
            + firstLine
            + ", which has "
            + cells.length()
            + " of its 81 cells so far";
  }

  private BadInputException unexpected(String what, String field) {
    String quote = field.length() > LONGEST_QUOTE ? field.substring(0, LONGEST_QUOTE) : field;
    return in.error(
        "expected "
            + what
            + ", found "
            + (PuzzleLine.isCells(field)
                ? field.length() + " cells"
                : "'" + quote + "'; a cell is 1 to 9, or . or 0 for a blank"));
  }

  private static boolean hasBlank(String grid) {
    return grid.contains(".") || grid.contains("0");
  }

  private static boolean keepsClues(String grid, String puzzle) {
    for (int cell = 0; cell < CELLS; cell++) {
      if (digit(puzzle, cell) != 0 && digit(puzzle, cell) != digit(grid, cell)) {
        return false;
      }
    }
    return true;
  }

  private static byte[] clues(String grid) {
    byte[] clues = new byte[CELLS];
    for (int cell = 0; cell < CELLS; cell++) {
      clues[cell] = digit(grid, cell);
    }
    return clues;
  }

  private static byte digit(String grid, int cell) {
    return (byte) (grid.charAt(cell) == '.' ? 0 : grid.charAt(cell) - '0');
  }
}
