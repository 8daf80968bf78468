package prunelab.input;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads cases that stand one after another within their {@link Framing}. */
final class FramedReader<I> implements CaseReader<I> {
  private final Format<I> format;
  private final Framing framing;
  private final Tokens in;
  private long left;

  FramedReader(Format<I> format, Tokens in) {
    this.format = format;
    this.in = in;
    framing = format.framing();
    left =
        framing.counted()
            ? in.nextLong("the number of cases", 0, Integer.MAX_VALUE)
            : Long.MAX_VALUE;
  }

  @Override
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
