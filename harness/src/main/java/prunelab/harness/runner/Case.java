package prunelab.harness.runner;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import prunelab.input.BadInputException;

/**
 * One input.
 *
 * @param text the case alone, without a file's count or terminator; for a file, a digest
 * @param file the user's own file, where that is the case and is passed untouched
 * @param answerFile the file of its right output, if it has one
 * @param name that of its instance, or empty if it is none of a sweep's
 */
public record Case(
    String text, int size, @Nullable Stamp file, @Nullable Stamp answerFile, String name) {
  public Case(String text, int size) {
    this(text, size, null, null, "");
  }

  public Case named(String instance) {
    return new Case(text, size, file, answerFile, instance);
  }

  /** Refuses to go on with files that are no longer those which the folder records. */
  public void requireUnchanged() {
    for (Stamp stamp : Arrays.asList(file, answerFile)) {
      if (stamp != null && !stamp.holds()) {
        throw new BadInputException(
            stamp.file()
                + " was changed while the command ran. If the program writes it, "
                + (stamp.equals(file)
                    ? "give it a copy of the input"
                    : "it is no answer file: remove it, and let the program write elsewhere"));
      }
    }
  }
}
