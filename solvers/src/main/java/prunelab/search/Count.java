package prunelab.search;

/**
 * The solution of a counting problem. It has no witness, so only agreement between configs checks
 * it.
 */
public record Count(String answer) implements Solution {
  public static Count of(long count) {
    return new Count(Long.toString(count));
  }
}
