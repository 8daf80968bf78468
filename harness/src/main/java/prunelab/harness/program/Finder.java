package prunelab.harness.program;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import prunelab.harness.toml.Keys;
import prunelab.input.BadInputException;
import prunelab.search.DeepThread;

/** A user's pattern, which can neither overflow the stack nor search for ever. */
final class Finder {
  private static final long STEPS = 100_000_000;
  private static final long STEPS_A_CHARACTER = 100;

  /** Such a pattern would be tried again from each character of a line. */
  private static final Pattern TAKES_THE_LINE = Pattern.compile("\\(?\\.[*+].*");

  private final String spelling;
  private final Pattern pattern;

  /** The group without which a match does not count; 0 for the whole match. */
  private final int wanted;

  Finder(String spelling) {
    this(spelling, 1);
  }

  private Finder(String spelling, int wanted) {
    this.spelling = spelling;
    this.wanted = wanted;
    // Compiled as it is first, so that an error speaks of what the user wrote.
    Pattern plain = Pattern.compile(spelling, Pattern.MULTILINE);
    pattern =
        TAKES_THE_LINE.matcher(spelling).matches()
            ? Pattern.compile("(?:^|\\G)" + spelling, Pattern.MULTILINE)
            : plain;
  }

  static Finder of(Keys keys, String key) {
    Finder finder = read(keys, key, 1);
    int groups = finder.pattern.matcher("").groupCount();
    if (groups != 1) {
      throw keys.error(
          key,
          "expected a pattern with one group in brackets, such as 'nodes: (\\d+)', found "
              + groups
              + "; (?:...) groups without counting");
    }
    return finder;
  }

  /** One that only has to match, with any number of groups. */
  static Finder ofAny(Keys keys, String key) {
    return read(keys, key, 0);
  }

  private static Finder read(Keys keys, String key, int wanted) {
    try {
      return new Finder(keys.requiredText(key), wanted);
    } catch (PatternSyntaxException bad) {
      throw keys.error(key, "expected a regular expression: " + bad.getDescription());
    }
  }

  /** The text of the group, and that of the whole match. */
  record Match(String group, String whole) {}

  Optional<Match> first(String text) {
    return search(text, false);
  }

  /** The last match in the first of the texts that has any. */
  Optional<Match> last(String... texts) {
    return Stream.of(texts).flatMap(text -> search(text, true).stream()).findFirst();
  }

  private Optional<Match> search(String text, boolean toTheEnd) {
    if (!(Thread.currentThread() instanceof DeepThread)) {
      return DeepThread.call(() -> search(text, toTheEnd));
    }
    try {
      Match found = null;
      for (Matcher matcher = pattern.matcher(new Rationed(text));
          (toTheEnd || found == null) && matcher.find(); ) {
        String group = matcher.group(wanted);
        found = group == null ? found : new Match(group, matcher.group());
      }
      return Optional.ofNullable(found);
    } catch (StackOverflowError deep) {
      throw tooCostly(
          "repeats a group too often for the stack; write ++ or *+ after that group, or use a class such as [-\\d ]+");
    }
  }

  private BadInputException tooCostly(String why) {
    return new BadInputException("the pattern '" + spelling + "' " + why);
  }

  @Override
  public String toString() {
    return spelling;
  }

  /** A text that may be looked at only so often. */
  private final class Rationed implements CharSequence {
    private final String text;
    private long stepsLeft;

    Rationed(String text) {
      this.text = text;
      stepsLeft = STEPS + STEPS_A_CHARACTER * text.length();
    }

    @Override
    public char charAt(int index) {
      if (--stepsLeft < 0) {
        throw tooCostly(
            "takes too long on "
                + text.length()
                + " characters; start it with ^ or a fixed word, and repeat no group that itself repeats");
      }
      return text.charAt(index);
    }

    @Override
    public int length() {
      return text.length();
    }

    @Override
    public CharSequence subSequence(int start, int end) {
      return text.substring(start, end);
    }

    @Override
    public String toString() {
      return text;
    }
  }
}
