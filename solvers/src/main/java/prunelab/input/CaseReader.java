package prunelab.input;

import org.jspecify.annotations.Nullable;

/** Takes the cases from one file, and keeps what it has learnt of that file's layout. */
public interface CaseReader<I> {
  /** The next case, or null after the last. It should not read past that case's last line. */
  @Nullable I next();
}
