package prunelab.search;

import java.util.Locale;

/**
 * The step that leads to a node. Two configs that make the same step give equal moves.
 *
 * @param words a format for the numbers, such as {@code %d in car %d}, which need not show both
 * @param isAttempt whether it starts a tree that looks for the answer {@code first}
 */
public record Move(String words, long first, long second, boolean isAttempt) {
  /** That of a node which nobody has named. */
  public static final Move NONE = new Move("", 0, 0, false);

  public String text() {
    return String.format(Locale.ROOT, words, first, second);
  }
}
