package prunelab.harness.runner;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * One input.
 *
 * @param text the case alone, without a file's count or terminator; for a file, a digest
 * @param file the user's own file, where that is the case and is passed untouched
 * @param name that of its instance, or empty if it is none of a sweep's
 */
public record Case(String text, int size, @Nullable Path file, String name) {
  public Case(String text, int size) {
    this(text, size, null);
  }

  public Case(String text, int size, @Nullable Path file) {
    this(text, size, file, "");
  }

  public Case named(String instance) {
    return new Case(text, size, file, instance);
  }
}
