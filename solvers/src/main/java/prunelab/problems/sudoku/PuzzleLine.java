package prunelab.problems.sudoku;

import java.util.List;
import java.util.regex.Pattern;

/**
 * A line of a sudoku file, and what it looks like. Whatever could be a damaged part of a puzzle is
 * neither a title nor a rule, because those are skipped.
 *
 * @param text without its {@code #} comment
 * @param fields what stands between spaces, bars, commas, quotes and the like
 */
record PuzzleLine(String text, List<String> fields) {
  static final int ROW = 9;

  private static final String BOX_DRAWING = "\u2500-\u257f";
  private static final String DIVIDERS = "|,;:\"'\\[\\]" + BOX_DRAWING;
  private static final Pattern DIVIDER = Pattern.compile("[" + DIVIDERS + "]");
  private static final Pattern GAP = Pattern.compile("[\\s" + DIVIDERS + "]+");
  private static final Pattern COMMENT = Pattern.compile("\\s#.*");
  private static final Pattern RULE = Pattern.compile("[-+=_*\\s" + DIVIDERS + "]*");

  /** With more digits, or a leading zero, it is rather a row. */
  private static final Pattern COUNT = Pattern.compile("[1-9][0-9]{0,6}");

  static PuzzleLine of(String line) {
    String text = COMMENT.matcher(line).replaceFirst("");
    return new PuzzleLine(text, GAP.splitAsStream(text).filter(field -> !field.isEmpty()).toList());
  }

  /** Such as {@code ---+---+---}, perhaps with points for corners. */
  boolean isRule() {
    return RULE.matcher(text.replace(".--", "--").replace("--.", "--")).matches();
  }

  /**
   * Such as {@code Grid 01} or {@code puzzle,solution}. One letter, however often, may be a slip or
   * a blank; and two beside most of a row may be slips.
   */
  boolean isTitle() {
    long letters = text.codePoints().filter(Character::isLetter).distinct().count();
    return letters >= 2
        && !isCell(fields.get(0).charAt(0))
        && cellsIn(text) < (letters == 2 ? ROW - 2 : 3 * ROW);
  }

  boolean isNumber() {
    return fields.size() == 1 && COUNT.matcher(fields.get(0)).matches();
  }

  /** Whether more than white space stands between its fields, as in a box or a table. */
  boolean isDivided() {
    return DIVIDER.matcher(text).find();
  }

  /** How many cells it adds to a puzzle, without its notes. */
  int cells() {
    return isRule()
        ? 0
        : fields.stream().takeWhile(PuzzleLine::isCells).mapToInt(String::length).sum();
  }

  /** The fields that are a whole grid each. */
  List<String> grids() {
    return fields.stream().filter(PuzzleLine::isGrid).toList();
  }

  static boolean isGrid(String field) {
    return field.length() == Sudoku.CELLS && isCells(field);
  }

  static boolean isMostOfAGrid(String field) {
    return cellsIn(field) > Sudoku.CELLS / 2;
  }

  static boolean isCells(String field) {
    return cellsIn(field) == field.length();
  }

  static boolean isCell(char letter) {
    return letter == '.' || (letter >= '0' && letter <= '9');
  }

  private static int cellsIn(String text) {
    int cells = 0;
    for (int i = 0; i < text.length(); i++) {
      cells += isCell(text.charAt(i)) ? 1 : 0;
    }
    return cells;
  }
}
