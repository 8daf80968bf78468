package prunelab.reports.tree;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Finds the nodes of a weaker search in a stronger one, and marks the branches that the stronger
 * leaves out. Two nodes are the same only if the same moves lead to both.
 *
 * @param cutters the techniques that only the stronger has, and that count their cuts
 * @param silent its one further technique that leaves out moves without counting them; or empty
 * @param sameOrder whether both are known to order their moves alike, so that unnamed moves pair up
 *     too
 */
public record Pairing(Set<String> cutters, String silent, boolean sameOrder) {
  public void apply(Trace weaker, Trace stronger) {
    if (!stronger.stopped() && !stronger.hasQueue()) {
      pair(weaker.root(), stronger.root(), weaker.stopped(), true);
    }
  }

  private void pair(Branch weak, Branch strong, boolean cutShort, boolean atTop) {
    strong.twin = weak;
    Map<Branch, Branch> matches = new HashMap<>();
    for (Branch child : weak.children) {
      if (matches.size() < strong.children.size()) {
        Branch other = strong.children.get(matches.size());
        if (Objects.equals(child.move, other.move) && (child.move != null || sameOrder || atTop)) {
          matches.put(child, other);
        }
      }
    }
    if (matches.size() < strong.children.size() && !(cutShort && sameOrder)) {
      // The stronger makes a move that the weaker does not make there, so from here on they are
      // other searches.
      return;
    }
    String saver =
        strong.cuts.stream().filter(cutters::contains).findFirst().orElse(sameOrder ? silent : "");
    for (int i = 0; i < weak.children.size(); i++) {
      Branch child = weak.children.get(i);
      Branch other = matches.get(child);
      if (other == null) {
        child.savedBy = saver;
      } else {
        pair(child, other, cutShort && i == weak.children.size() - 1, false);
      }
    }
  }
}
