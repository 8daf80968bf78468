package prunelab.input;

import java.util.List;

/**
 * What surrounds the cases of a file.
 *
 * @param counted whether the file starts with the number of cases
 * @param terminator the words after the last case, if any; the end of the file may replace them
 * @param comments whether lines that start with {@code #} may stand between the cases
 */
public record Framing(boolean counted, List<String> terminator, boolean comments) {
  public static final Framing COUNT_FIRST = new Framing(true, List.of(), false);
  public static final Framing END_OF_FILE = new Framing(false, List.of(), false);

  public static Framing endingWith(String... words) {
    return new Framing(false, List.of(words), false);
  }

  public Framing withComments() {
    return new Framing(counted, terminator, true);
  }

  /** The text before the given number of cases. */
  public String header(long cases) {
    return counted ? cases + "\n" : "";
  }

  /** A complete file with the given text of one case. */
  public String file(String text) {
    return header(1) + text + footer();
  }

  /** The text after the last case. */
  public String footer() {
    return terminator.isEmpty() ? "" : String.join(" ", terminator) + "\n";
  }
}
