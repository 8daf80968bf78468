package prunelab.harness.source;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A whole statement of a source file, with the comment above it. It is found by line ends and
 * brackets, which suffices for code as a formatter leaves it.
 *
 * @param firstLine from 1
 * @param cuts whether the technique cuts in it
 */
public record Passage(String file, int firstLine, List<String> lines, boolean cuts) {
  /** Those that ask for a technique or cut by it, by the name of its constant. */
  static List<Passage> in(String file, List<String> source, String constant) {
    Pattern asks = Pattern.compile("\\buses\\((\\w+\\.)*" + Pattern.quote(constant) + "\\)");
    Pattern cuts = Pattern.compile("\\w\\.cut\\((\\w+\\.)*" + Pattern.quote(constant) + ",");
    List<Passage> passages = new ArrayList<>();
    int end = 0;
    for (int line = 0; line < source.size(); line = Math.max(line + 1, end)) {
      boolean isCut = cuts.matcher(source.get(line)).find();
      boolean isAsked = asks.matcher(source.get(line)).find();
      if (isAsked || isCut) {
        int first =
            start(source, !isAsked && opensAbove(source, line) ? opener(source, line) : line);
        end = end(source, first);
        List<String> lines = source.subList(first, end);
        passages.add(
            new Passage(file, first + 1, lines, lines.stream().anyMatch(cuts.asPredicate())));
      }
    }
    return passages;
  }

  /** Its first run of line comments, as one text. */
  String comment() {
    return lines.stream()
        .dropWhile(line -> !isComment(line))
        .takeWhile(Passage::isComment)
        .map(line -> line.strip().substring(2).strip())
        .collect(joining(" "));
  }

  /**
   * Whether the line is the first statement of a block, whose condition is then part of the rule.
   */
  private static boolean opensAbove(List<String> source, int line) {
    return start(source, line) > 0 && code(source.get(opener(source, line))).endsWith("{");
  }

  private static int opener(List<String> source, int line) {
    return start(source, line) - 1;
  }

  private static int start(List<String> source, int line) {
    int first = line;
    while (first > 0
        && (isComment(source.get(first - 1))
            || !code(source.get(first - 1)).matches("|.*[;{}]|.*\\*/"))) {
      first--;
    }
    return first;
  }

  private static int end(List<String> source, int first) {
    int open = 0;
    for (int line = first; line < source.size(); line++) {
      String code = code(source.get(line));
      // The brace that closes an earlier branch of an if is none of this statement's.
      for (char letter : (line == first ? code.replaceFirst("^}", "") : code).toCharArray()) {
        open += letter == '{' || letter == '(' ? 1 : letter == '}' || letter == ')' ? -1 : 0;
      }
      if (open <= 0 && code.matches(".*[;}]")) {
        return line + 1;
      }
    }
    return source.size();
  }

  private static String code(String line) {
    return line.replaceAll("\"(?:[^\"\\\\]|\\\\.)*+\"|'\\\\?.'|//.*", "").strip();
  }

  private static boolean isComment(String line) {
    return line.strip().startsWith("//");
  }
}
