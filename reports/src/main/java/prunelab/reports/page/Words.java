package prunelab.reports.page;

import java.util.Locale;
import prunelab.reports.stats.Interval;
import prunelab.reports.stats.Speedup;

/** Phrases that several parts of the page share. */
public final class Words {
  public static final String BOUNDS =
      "A speed-up is “at least” if a limit stopped only the baseline, “at most” if only the config, and “roughly” if it stopped each of them on some instance.";

  private Words() {}

  /** Such as {@code at least 40x (95% interval 31 to 52)}. */
  public static String speedup(Speedup speedup) {
    Interval interval = speedup.interval();
    return speedup.format()
        + (interval == null ? " (no interval)" : " (95% interval " + interval.format() + ")");
  }

  public static String bytes(long bytes) {
    return bytes < 1L << 30
        ? (bytes >> 20) + " MiB"
        : String.format(Locale.ROOT, "%.1f GiB", bytes / 0x1p30);
  }
}
