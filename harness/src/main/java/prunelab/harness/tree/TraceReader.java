package prunelab.harness.tree;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import prunelab.harness.runner.Words;
import prunelab.reports.folder.Status;
import prunelab.reports.tree.Branch;
import prunelab.reports.tree.Stage;
import prunelab.reports.tree.Trace;

/**
 * Builds a tree from the lines {@code @node}, {@code @cut} and {@code @found} of a program. Other
 * lines are its own.
 */
final class TraceReader {
  private static final Pattern EVENT =
      Pattern.compile(
          "@(?:node\\s+(-?\\d{1,9})(?:\\s+(.*))?|cut\\s+(-?\\d{1,9})\\s+(\\S+)|(found))",
          Pattern.DOTALL);
  private static final int LONGEST_LABEL = 60;

  private final Branch root = new Branch("");
  private final List<Branch> visits = new ArrayList<>();
  private final Map<Integer, Branch> latest = new HashMap<>();
  private final NavigableMap<Integer, Branch> path = new TreeMap<>();
  private final Map<String, Long> cuts = new LinkedHashMap<>();
  private long nodes;

  /** What is wrong with the first bad line, at which reading stopped; or empty. */
  final String fault;

  TraceReader(String text) {
    String why = "";
    long number = 0;
    for (Iterator<String> lines = text.lines().iterator(); why.isEmpty() && lines.hasNext(); ) {
      String line = lines.next().strip();
      number++;
      if (line.startsWith("@") && !take(EVENT.matcher(line))) {
        why =
            "line "
                + number
                + " of its standard error: expected @node DEPTH LABEL, or after a node of that depth @cut DEPTH RULE or @found; found '"
                + Words.visible(Words.shortened(line))
                + "'";
      }
    }
    fault = why;
  }

  private boolean take(Matcher event) {
    if (!event.matches()) {
      return false;
    }
    if (event.group(1) != null) {
      if (nodes++ < Tracer.MOST_NODES) {
        visit(
            Integer.parseInt(event.group(1)),
            Words.visible(requireNonNullElse(event.group(2), "")));
      }
      return true;
    }
    Branch at =
        event.group(5) != null
            ? (visits.isEmpty() ? null : visits.get(visits.size() - 1))
            : latest.get(Integer.valueOf(event.group(3)));
    boolean drawn = nodes <= Tracer.MOST_NODES;
    if (event.group(4) != null && (at != null || !drawn)) {
      cuts.merge(Words.visible(event.group(4)), 1L, Long::sum);
    }
    if (at != null && drawn) {
      at.isSolution |= event.group(5) != null;
      Stream.ofNullable(event.group(4))
          .map(Words::visible)
          .filter(rule -> !at.cuts.contains(rule))
          .forEach(at.cuts::add);
    }
    return at != null || !drawn;
  }

  private void visit(int depth, String label) {
    path.tailMap(depth).clear();
    Branch branch =
        new Branch(
            label.length() > LONGEST_LABEL ? label.substring(0, LONGEST_LABEL) + "..." : label);
    // Below the top, a move without a name is like no other.
    branch.move = label.isEmpty() && !path.isEmpty() ? new Object() : label;
    branch.mark = new Stage.Mark(0, branch.label, 0, "");
    (path.isEmpty() ? root : path.lastEntry().getValue()).children.add(branch);
    path.put(depth, branch);
    latest.put(depth, branch);
    visits.add(branch);
  }

  Trace trace(String config, Status end) {
    boolean stopped = end != Status.SOLVED || !fault.isEmpty();
    return new Trace(
        config,
        root,
        visits,
        List.of(),
        new TreeMap<>(),
        cuts,
        nodes,
        stopped,
        end == Status.TIME_LIMIT);
  }
}
