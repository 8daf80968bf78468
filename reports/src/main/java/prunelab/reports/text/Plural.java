package prunelab.reports.text;

/** Counts things in words. */
public final class Plural {
  private Plural() {}

  /** Such as {@code 1 pair} or {@code 2 pairs}. */
  public static String of(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  /** Such as {@code the one pair} or {@code the 2 pairs}. */
  public static String the(long count, String noun) {
    return "the " + (count == 1 ? "one " + noun : of(count, noun));
  }
}
