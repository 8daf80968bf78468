package prunelab.search;

import java.util.Arrays;

/** What a search found: the objective value and, where there is one, the witness behind it. */
public interface Solution {
  /** The objective value. All right solutions of an instance have the same. */
  String answer();

  /** The line that the judge expects. */
  default String output() {
    return answer();
  }

  /** The witness in one line, if {@link #output} does not show it already. */
  default String witness() {
    return "";
  }

  /** Numbers with a space between them. */
  static String spaced(int[] numbers) {
    return spaced(Arrays.stream(numbers).asLongStream().toArray());
  }

  /** Numbers with a space between them. */
  static String spaced(long[] numbers) {
    StringBuilder line = new StringBuilder();
    for (long number : numbers) {
      line.append(line.isEmpty() ? "" : " ").append(number);
    }
    return line.toString();
  }
}
