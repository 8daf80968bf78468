package prunelab.reports.folder;

import java.util.regex.Pattern;

/** Keeps a spreadsheet from running a text cell, by putting an apostrophe before it. */
final class FormulaGuard {
  // Text that looks guarded already is guarded again, so that undoing is exact.
  private static final Pattern FORMULA = Pattern.compile("'*(\\s*[-=+@]|[\t\r])");
  private static final Pattern NUMBER = Pattern.compile("[-+]?\\d+(\\.\\d+)?([eE][-+]?\\d+)?");

  private FormulaGuard() {}

  static String apply(String text) {
    return needsGuard(text) ? "'" + text : text;
  }

  static String undo(String cell) {
    return cell.startsWith("'") && needsGuard(cell.substring(1)) ? cell.substring(1) : cell;
  }

  private static boolean needsGuard(String text) {
    return FORMULA.matcher(text).lookingAt() && !NUMBER.matcher(text).matches();
  }
}
