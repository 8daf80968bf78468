package prunelab.input;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The cases of a judge file, read one at a time. */
public final class Cases<I> {
  private final Format<I> format;
  private final Framing framing;
  private final Tokens in;
  private long left;

  public Cases(Format<I> format, Tokens in) {
    this.format = format;
    this.in = in;
    framing = format.framing();
    if (in.atEnd()) {
      throw in.expected("a case");
    }
    left =
        framing.counted()
            ? in.nextLong("the number of cases", 0, Integer.MAX_VALUE)
            : Long.MAX_VALUE;
  }

  /** All cases of a text. */
  public static <I> List<I> all(Format<I> format, String text) {
    Cases<I> cases = new Cases<>(format, Tokens.of("text", text));
    List<I> all = new ArrayList<>();
    for (I instance = cases.next(); instance != null; instance = cases.next()) {
      all.add(instance);
    }
    return all;
  }

  /** The next case, or null after the last. */
  public @Nullable I next() {
    skipComments();
    if (left > 0 && (framing.counted() || !atTerminator())) {
      left--;
      return format.read(in);
    }
    left = 0;
    skipComments();
    // Cases after the end would go unanswered, and nobody would notice.
    if (!in.atEnd()) {
      throw in.expected(
          "the end of the file after "
              + (framing.counted()
                  ? "the announced number of cases"
                  : "the closing " + framing.footer().strip()));
    }
    return null;
  }

  private void skipComments() {
    if (framing.comments()) {
      in.skipComments();
    }
  }

  private boolean atTerminator() {
    List<String> words = framing.terminator();
    if (words.isEmpty() || !in.skip(words.get(0))) {
      return in.atEnd();
    }
    for (String word : words.subList(1, words.size())) {
      if (!in.skip(word) && !in.atEnd()) {
        throw in.expected(
            "the closing "
                + framing.footer().strip()
                + " (no case starts with "
                + words.get(0)
                + ")");
      }
    }
    return true;
  }
}
