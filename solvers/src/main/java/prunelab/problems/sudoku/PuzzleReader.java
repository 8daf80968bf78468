package prunelab.problems.sudoku;

import static prunelab.problems.sudoku.Sudoku.CELLS;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import prunelab.input.Alphabet;
import prunelab.input.CaseReader;
import prunelab.input.Tokens;

/** Finds the puzzles of a file among its count, titles, rules and comments. */
final class PuzzleReader implements CaseReader<byte[]> {
  private static final Alphabet DIGITS = new Alphabet(".0123456789", "\0\0\1\2\3\4\5\6\7\10\11");

  private record Announcement(long puzzles, long line) {}

  private final Tokens in;
  private final Deque<byte[]> unanswered = new ArrayDeque<>();
  private @Nullable Announcement announced;
  private long puzzles;

  PuzzleReader(Tokens in) {
    this.in = in;
  }

  @Override
  public byte @Nullable [] next() {
    if (unanswered.isEmpty()) {
      readOn();
    }
    byte[] puzzle = unanswered.poll();
    puzzles += puzzle == null ? 0 : 1;
    if (announced != null
        && (puzzle == null ? puzzles < announced.puzzles : puzzles > announced.puzzles)) {
      throw in.error(
          "expected as many puzzles as the count on line "
              + announced.line
              + " says, "
              + announced.puzzles
              + ", found "
              + (puzzle == null ? puzzles : "more"));
    }
    return puzzle;
  }

  /** Reads to the end of the next puzzle's last line, or of the file. */
  private void readOn() {
    boolean titled = false;
    while (unanswered.isEmpty()) {
      in.skipComments();
      // The usual line, which makes up the files of a million puzzles, takes no text and no regex.
      byte[] clues = new byte[CELLS];
      if (in.tryLineOfCells(DIGITS, clues)) {
        unanswered.add(clues);
      } else if (in.atEnd() || in.skip("end")) {
        requireEnd(titled);
        return;
      } else {
        PuzzleLine line = PuzzleLine.of(in.nextLine("a puzzle"));
        if (line.isRule()) {
          continue;
        }
        if (line.isTitle()) {
          titled = true;
        } else if (puzzles == 0 && announced == null && line.isNumber() && !cellsNeed(line)) {
          announced = new Announcement(Long.parseLong(line.fields().get(0)), in.line());
        } else {
          unanswered.addAll(PuzzleCells.startingWith(line, in));
        }
      }
    }
  }

  private void requireEnd(boolean titled) {
    if (titled) {
      throw in.error(
          "expected a puzzle of 81 cells, each 1 to 9 or . or 0 for a blank, found only text");
    }
    in.skipComments();
    if (!in.atEnd()) {
      throw in.expected("the end of the file after the closing end");
    }
  }

  /**
   * Whether a first number is the start of a puzzle and no count. It can be only where the lines
   * are shorter than a row, and there the file's total of cells tells.
   */
  private boolean cellsNeed(PuzzleLine number) {
    in.mark();
    in.skipComments();
    PuzzleLine next = PuzzleLine.of(in.restOfLine());
    in.reset();
    return next.cells() > 0
        && next.cells() < PuzzleLine.ROW - 1
        && (number.cells() + PuzzleCells.inTheRestOf(in)) % CELLS == 0;
  }
}
