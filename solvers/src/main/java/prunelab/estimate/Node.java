package prunelab.estimate;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import prunelab.search.Move;

/** A node of a sample, which stands for so many nodes of the whole tree. */
final class Node {
  static final int UNKNOWN = -1;

  final @Nullable Node parent;

  /** Among the branches of its parent. */
  final int place;

  /** Equal for nodes that the same moves lead to, in whatever order. */
  final long kin;

  final Traits traits;
  final Tally.@Nullable Account account;
  final Spine.@Nullable Joint joint;
  double weight;

  /** The sampled ones, by their places. */
  List<Node> children = List.of();

  int branches = UNKNOWN;

  /**
   * Its children that still lead to the level being sampled, and itself while it is on that level.
   */
  private int reasonsToVisit = 1;

  Node(
      @Nullable Node parent,
      int place,
      Move move,
      Tally.@Nullable Account account,
      Spine.@Nullable Joint joint,
      double weight) {
    this.parent = parent;
    this.place = place;
    kin = parent == null ? 0 : parent.kinAfter(move);
    traits = parent == null ? Traits.NONE : parent.traits.after(place, move);
    this.account = account;
    this.joint = joint;
    this.weight = weight;
  }

  /** A sum of hashes does not depend on their order. */
  long kinAfter(Move move) {
    return kin
        + new SplittableRandom(
                move.first() * 0xC2B2AE3D27D4EB4FL + 2 * move.second() + (move.isAttempt() ? 1 : 0))
            .nextLong();
  }

  boolean isWorthAVisit() {
    return reasonsToVisit > 0 || joint != null;
  }

  /** Joins the sample. Siblings must do so from left to right. */
  void join() {
    if (parent != null) {
      parent.children = parent.children.isEmpty() ? new ArrayList<>(2) : parent.children;
      int at = parent.children.size();
      while (at > 0 && parent.children.get(at - 1).place > place) {
        at--;
      }
      parent.children.add(at, this);
      parent.reasonsToVisit++;
    }
  }

  /**
   * Its level is done. Without sampled children it needs no more visits, and maybe neither do its
   * ancestors.
   */
  void retire() {
    Node node = this;
    while (node != null && --node.reasonsToVisit == 0) {
      node = node.parent;
    }
  }
}
