package prunelab.reports.model;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The order of configs and suites in a report, which must not depend on the order of rows. */
final class NameOrder {
  private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");

  private NameOrder() {}

  /** The plan's order, then the rest: plain, others by name with L2 before L10, and best. */
  static Comparator<String> of(List<String> planned) {
    Map<String, Integer> places = new HashMap<>();
    planned.forEach(name -> places.putIfAbsent(name, places.size()));
    return Comparator.<String>comparingInt(name -> places.getOrDefault(name, planned.size()))
        .thenComparingInt(NameOrder::stage)
        .thenComparing(NameOrder::padNumbers)
        .thenComparing(Comparator.naturalOrder());
  }

  private static int stage(String name) {
    return switch (name) {
      case "plain" -> 0;

      case "best" -> 3;
      default -> 1;
    };
  }

  private static String padNumbers(String name) {
    return NUMBER.matcher(name).replaceAll(n -> "0".repeat(9 - n.group().length()) + n.group());
  }
}
