package prunelab.generators.models;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * A switched search again, as plainly as it can be said: every rule is worked out afresh from the
 * state, with no tables, masks or undoing. It counts nodes and cuts, and serves for one run.
 */
abstract class Model<I> {
  /** The techniques that are on, by id. */
  private Set<String> rules = Set.of();

  private final Map<String, Long> cuts = new TreeMap<>();
  private long nodes;
  private long nodeLimit;

  /** The nodes of a run, and the cuts of each technique that made any. */
  record Counts(long nodes, Map<String, Long> cuts) {}

  private static final class OutOfNodes extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  abstract void search(I instance);

  final Counts count(I instance, Set<String> rules, long nodeLimit) {
    this.rules = rules;
    this.nodeLimit = nodeLimit;
    try {
      search(instance);
    } catch (OutOfNodes stopped) {
      // The cuts up to the limit must agree too.
    }
    return new Counts(nodes, cuts);
  }

  final void node() {
    if (nodes == nodeLimit) {
      throw new OutOfNodes();
    }
    nodes++;
  }

  final boolean on(String rule) {
    return rules.contains(rule);
  }

  /** Whether the rule is on and applies, which counts as a cut. */
  final boolean cuts(String rule, boolean applies) {
    if (applies && on(rule)) {
      cuts.merge(rule, 1L, Long::sum);
      return true;
    }
    return false;
  }

  static <T> List<T> with(List<T> list, T last) {
    List<T> longer = new ArrayList<>(list);
    longer.add(last);
    return longer;
  }
}
