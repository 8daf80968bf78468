package prunelab.estimate;

/**
 * The search is not of a kind that a sample can stand for. The message is a clause that says why.
 */
final class Unsound extends RuntimeException {
  Unsound(String why) {
    super(why, null, false, false);
  }
}
