package prunelab.search;

import java.util.Locale;

/**
 * One named switch in a problem's search. It never changes the optimum. A problem lists its
 * techniques in one enum that implements this interface, and describes them in its {@link
 * Switchboard}.
 */
public interface Technique {
  String name();

  int ordinal();

  /** The name that users type: {@code FIRST_PIECE} is {@code first-piece}. */
  default String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** The technique's bit in a set of switches. */
  default long bit() {
    return 1L << ordinal();
  }
}
