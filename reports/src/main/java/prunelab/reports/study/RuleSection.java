package prunelab.reports.study;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import prunelab.reports.folder.Plan;
import prunelab.reports.folder.Rule;
import prunelab.reports.folder.Suite;

/** The rules of one name, where the page's tables link to them. Several problems may have one. */
record RuleSection(String id, String anchor, List<Use> uses) {
  record Use(String problem, Rule rule) {}

  static List<RuleSection> of(Plan plan) {
    Map<String, Set<Use>> uses = new LinkedHashMap<>();
    for (Suite suite : plan.suites()) {
      // Format 1 has only the names.
      suite
          .configs()
          .forEach(
              config ->
                  config.techniques().forEach(id -> uses.putIfAbsent(id, new LinkedHashSet<>())));
      suite
          .rules()
          .forEach(
              rule ->
                  uses.computeIfAbsent(rule.id(), first -> new LinkedHashSet<>())
                      .add(new Use(suite.problem(), rule)));
    }
    return uses.entrySet().stream()
        .map(
            entry ->
                new RuleSection(
                    entry.getKey(), Rule.anchor(entry.getKey()), List.copyOf(entry.getValue())))
        .toList();
  }
}
