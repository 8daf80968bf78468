package prunelab.estimate;

/** Unwinds a search of which a listener has heard enough. */
final class Halt extends RuntimeException {
  Halt() {
    super(null, null, false, false);
  }
}
