package prunelab.harness.runner;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a user's code has said, made fit for a message. */
public final class Words {
  private static final int MOST_LINES = 8;
  private static final int LONGEST_LINE = 300;
  private static final Pattern INVISIBLE = Pattern.compile("[\\p{C}\\p{Z}&&[^ ]]");
  private static final Pattern HARNESS =
      Pattern.compile("prunelab\\.(harness\\..*|search\\.Run)|picocli\\..*");

  private Words() {}

  /** The last lines of a program's messages, to follow a sentence; empty if it was silent. */
  public static String quoted(String text) {
    List<String> lines = text.lines().filter(line -> !line.isBlank()).toList();
    return lines.isEmpty()
        ? ""
        : ", and said:" + indented(lines.stream().skip(Math.max(0, lines.size() - MOST_LINES)));
  }

  /** The same with the first lines, which is where a compiler says what is wrong. */
  public static String opening(String text) {
    return text.isBlank()
        ? ""
        : ", and said:"
            + indented(text.lines().filter(line -> !line.isBlank()).limit(2 * MOST_LINES));
  }

  /** An exception with the frames that lie inside the call that the harness made. */
  public static String of(Throwable crash) {
    Throwable cause = crash;
    while (cause.getCause() != null) {
      cause = cause.getCause();
    }
    return shortened(cause.toString())
        + indented(
            Arrays.stream(cause.getStackTrace())
                .takeWhile(frame -> !isOurs(frame))
                .map(frame -> "at " + frame)
                .distinct()
                .limit(MOST_LINES));
  }

  /** Whether the frame is the harness's, and so tells a user nothing about a search. */
  public static boolean isOurs(StackTraceElement frame) {
    return HARNESS.matcher(frame.getClassName()).matches();
  }

  /** Spells out what a terminal would hide, such as a no-break space. */
  public static String visible(String text) {
    return INVISIBLE
        .matcher(text)
        .replaceAll(hidden -> String.format("<U+%04X>", hidden.group().codePointAt(0)));
  }

  /** An answer, or of a long one the part where it starts to differ from another. */
  public static String difference(String answer, String other) {
    int first = Math.max(0, Arrays.mismatch(answer.toCharArray(), other.toCharArray()));
    return answer.isEmpty()
        ? "empty"
        : first < LONGEST_LINE / 2
            ? shortened(answer)
            : "..." + shortened(answer.substring(first - LONGEST_LINE / 10));
  }

  public static String shortened(String line) {
    return line.length() <= LONGEST_LINE ? line : line.substring(0, LONGEST_LINE) + "...";
  }

  private static String indented(Stream<String> lines) {
    return lines
        .map(line -> "\n    " + visible(shortened(line.replace('\t', ' '))))
        .collect(joining());
  }
}
