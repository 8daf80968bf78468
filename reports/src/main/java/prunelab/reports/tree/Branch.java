package prunelab.reports.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A node of a traced search, with all below it. */
public final class Branch {
  public final String label;
  public final List<Branch> children = new ArrayList<>(0);

  /** The techniques that cut here, each once. */
  public final List<String> cuts = new ArrayList<>(0);

  /** The technique by which the other config saves this whole branch, or empty. */
  public String savedBy = "";

  public Branch(String label) {
    this.label = label;
  }

  /** The nodes of this branch, with its own. */
  public int size() {
    return 1 + children.stream().mapToInt(Branch::size).sum();
  }

  /** The nodes on the longest path down from here. */
  public int levels() {
    return 1 + children.stream().mapToInt(Branch::levels).max().orElse(0);
  }

  /** The technique that saves this node, given the one that saves its parent; empty for none. */
  public String savedByOr(String inherited) {
    return savedBy.isEmpty() ? inherited : savedBy;
  }

  /**
   * Marks the branches that the other search leaves out, by the technique that cut at their parent.
   * Children pair up in order, by their labels.
   *
   * @param extra the techniques that only the other search has
   */
  public void markSavings(Branch other, Set<String> extra) {
    int next = 0;
    String cutter = other.cuts.stream().filter(extra::contains).findFirst().orElse("");
    for (Branch child : children) {
      if (next < other.children.size() && other.children.get(next).label.equals(child.label)) {
        child.markSavings(other.children.get(next++), extra);
      } else if (next == other.children.size()) {
        child.savedBy = cutter;
      } else if (cutter.isEmpty()
          && other.children.stream()
              .skip(next)
              .anyMatch(later -> later.label.equals(child.label))) {
        return; // The two try their moves in different orders, so nothing more can be paired.
      } else {
        child.savedBy = cutter;
      }
    }
  }
}
