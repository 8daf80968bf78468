package prunelab.reports.tree;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import prunelab.reports.text.Plural;

/** What a terminal says of some traces. */
public final class TreeText {
  private static final double NEARLY_ALL = 0.9;
  private static final int MOST_MOVES = 8;

  private TreeText() {}

  public static List<String> of(List<Trace> traces) {
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < traces.size(); i++) {
      Trace trace = traces.get(i);
      lines.add(TreePicture.heading(trace));
      if (trace.stopped() && !trace.hasQueue()) {
        lines.add(whereTheyWent(trace));
      }
      Map<String, Integer> saved = new TreeMap<>();
      trace.visits().stream()
          .filter(branch -> !branch.savedBy.isEmpty())
          .forEach(branch -> saved.merge(branch.savedBy, branch.size(), Integer::sum));
      if (!saved.isEmpty()) {
        lines.add(
            saved.entrySet().stream()
                .map(rule -> rule.getKey() + " " + rule.getValue())
                .collect(
                    joining(
                        ", ",
                        "Of these nodes, " + traces.get(i + 1).config() + " saves by each rule: ",
                        ".")));
      }
    }
    return lines;
  }

  /**
   * The deepest node under which a stopped search has spent nearly all of its drawn nodes, or else
   * its largest branch.
   */
  private static String whereTheyWent(Trace trace) {
    Map<Branch, Integer> sizes = new HashMap<>();
    for (int i = trace.visits().size() - 1; i >= 0; i--) {
      Branch branch = trace.visits().get(i);
      sizes.put(
          branch,
          1 + branch.children.stream().mapToInt(child -> sizes.getOrDefault(child, 0)).sum());
    }
    int all = trace.visits().size();
    List<Branch> way = new ArrayList<>();
    for (Branch at = trace.root(); !at.children.isEmpty(); way.add(at)) {
      at =
          Collections.max(at.children, Comparator.comparing(child -> sizes.getOrDefault(child, 0)));
      if (sizes.getOrDefault(at, 0) < NEARLY_ALL * all && way.size() > 1) {
        break;
      }
    }
    if (way.isEmpty()) {
      return "It was stopped before its first node.";
    }
    String moves =
        way.stream()
                .limit(MOST_MOVES)
                .map(branch -> branch.label.isEmpty() ? "-" : branch.label)
                .collect(joining(" > "))
            + (way.size() > MOST_MOVES ? " > ..." : "");
    return "Of its first "
        + Plural.of(all, "node")
        + ", "
        + 100L * sizes.getOrDefault(way.get(way.size() - 1), 0) / all
        + "% lie under one node, "
        + Plural.of(way.size(), "level")
        + " down: "
        + moves;
  }
}
