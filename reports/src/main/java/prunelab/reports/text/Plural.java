package prunelab.reports.text;

/** Counts things in words. */
public final class Plural {
  private Plural() {}

  /** Such as {@code 1 pair} or {@code 2 pairs}. */
  public static String of(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }
}
