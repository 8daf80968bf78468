package prunelab.reports.page;

import java.util.Locale;

/** Phrases that several parts of the page share. */
public final class Phrases {
  private Phrases() {}

  public static String bytes(long bytes) {
    return bytes < 1L << 30
        ? (bytes >> 20) + " MiB"
        : String.format(Locale.ROOT, "%.1f GiB", bytes / 0x1p30);
  }
}
