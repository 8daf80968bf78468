package prunelab.input;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The cases of a judge file, read one at a time. */
public final class Cases<I> {
  private final CaseReader<I> reader;

  public Cases(Format<I> format, Tokens in) {
    if (in.atEnd()) {
      throw in.expected("a case");
    }
    reader = format.reader(in);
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
    return reader.next();
  }
}
