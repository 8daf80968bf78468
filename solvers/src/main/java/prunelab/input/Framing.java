package prunelab.input;

import java.util.List;

/**
 * What surrounds the cases of a file.
 *
 * @param counted whether the file starts with the number of cases
 * @param terminator the words after the last case, if any; the end of the file may replace them
 */
public record Framing(boolean counted, List<String> terminator) {
  public static final Framing COUNT_FIRST = new Framing(true, List.of());
  public static final Framing END_OF_FILE = new Framing(false, List.of());

  public static Framing endingWith(String... words) {
    return new Framing(false, List.of(words));
  }

  /** The text before the given number of cases. */
  public String header(long cases) {
    return counted ? cases + "\n" : "";
  }

  /** The text after the last case. */
  public String footer() {
    return terminator.isEmpty() ? "" : String.join(" ", terminator) + "\n";
  }
}
