package prunelab.reports.sweep;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
/** Sorts answers into few enough groups for a chart. */
final class AnswerGroups {
  private static final int MOST_GROUPS = 6;
  private static final int RANGES = 3;

  /** What most judges print where there is no solution. */
  private static final String IMPOSSIBLE = "-1";

  private AnswerGroups() {}

  /**
   * The group of each answer, in the order of a legend. Of many answers, the common ones stand
   * alone, and other numbers fall into ranges of about equal shares.
   */
  static Map<String, String> of(Collection<String> answers) {
    SortedMap<String, Long> counts = new TreeMap<>(Dimension.BY_NUMBER);
    answers.forEach(answer -> counts.merge(answer, 1L, Long::sum));
    Map<String, String> groups = new LinkedHashMap<>();
    counts.forEach(
        (answer, count) -> {
          if (counts.size() <= MOST_GROUPS || answer.equals(IMPOSSIBLE) || 4 * count > answers.size()) {
            groups.put(answer, answer);
          }
        });
    List<String> numbers = answers.stream().filter(answer -> !groups.containsKey(answer) && Dimension.isNumber(answer)).sorted(Dimension.BY_NUMBER).toList();
    for (int range = 0; range < RANGES; range++) {
      List<String> members =
          numbers.subList(range * numbers.size() / RANGES, (range + 1) * numbers.size() / RANGES).stream().filter(answer -> !groups.containsKey(answer)).distinct().toList();
      members.forEach(answer -> groups.put(answer, members.size() == 1 ? answer : members.get(0) + " to " + members.get(members.size() - 1)));
    }
    counts.keySet().forEach(answer -> groups.putIfAbsent(answer, "other"));
    return groups;
  }
}
