package prunelab.reports.drawing;

import static java.util.stream.Collectors.joining;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Names the charts of one report: {@code [SUITE-]KIND-MEASURE[-VARIANT]}, or a kind of the run. */
final class ChartNames {
  private static final int LONGEST_PART = 80;

  private final Set<String> taken = new HashSet<>();

  /** A new name without its extension, made of the parts that are not empty. */
  String next(List<String> parts) {
    String wanted =
        parts.stream().map(ChartNames::safe).filter(part -> !part.isEmpty()).collect(joining("-"));
    String stem = wanted;
    // Different names can have the same safe form.
    for (int copy = 2; !taken.add(stem); copy++) {
      stem = wanted + "-" + copy;
    }
    return stem;
  }

  /** Lower case, because some file systems do not tell the cases apart. */
  private static String safe(String text) {
    String safe = text.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9_]+", "-");
    return safe.substring(Math.max(0, safe.length() - LONGEST_PART)).replaceAll("^-|-$", "");
  }
}
