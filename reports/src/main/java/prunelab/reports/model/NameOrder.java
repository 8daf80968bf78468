package prunelab.reports.model;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The order of configs and suites in a report, which must not depend on the order of rows. */
final class NameOrder {

  private NameOrder() {}

  /**
   * The plan's order, then the rest: what is named like a baseline, others by name with L2 before
   * L10, and best.
   */
  static Comparator<String> of(List<String> planned) {
    Map<String, Integer> places = new HashMap<>();
    planned.forEach(name -> places.putIfAbsent(name, places.size()));
    return Comparator.<String>comparingInt(name -> places.getOrDefault(name, planned.size()))
        .thenComparingInt(NameOrder::stage)
        .thenComparing(NameOrder::withNumbers);
  }

  private static int stage(String name) {
    return switch (name) {
      case "plain", "old", "base", "baseline" -> 0;

      case "best" -> 2;
      default -> 1;
    };
  }

  /** As text, but a longer number is the larger one: #2 comes before #10. */
  static int withNumbers(String one, String other) {
    int at = 0;
    while (at < Math.min(one.length(), other.length()) && one.charAt(at) == other.charAt(at)) {
      at++;
    }
    int mine = digits(one, at);
    int theirs = digits(other, at);
    boolean inNumber = (mine > 0 && theirs > 0) || (at > 0 && digits(one, at - 1) > 0);
    return inNumber && mine != theirs ? mine - theirs : one.compareTo(other);
  }

  private static int digits(String text, int from) {
    int end = from;
    while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
      end++;
    }
    return end - from;
  }
}
