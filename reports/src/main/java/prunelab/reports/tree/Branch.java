package prunelab.reports.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A node of a traced search, with all below it. */
public final class Branch {
  public final String label;
  public final List<Branch> children = new ArrayList<>(0);

  /** The techniques that cut here, each once. */
  public final List<String> cuts = new ArrayList<>(0);

  /** Equal for the same move under any config; null for one that nobody has named. */
  public @Nullable Object move;

  public Stage.@Nullable Mark mark;
  public boolean isSolution;

  /** The technique by which the next config saves this whole branch, or empty. */
  public String savedBy = "";

  /** The same node in the search of the config before. */
  @Nullable Branch twin;

  public Branch(String label) {
    this.label = label;
    move = label;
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

  boolean hasCuts() {
    return !cuts.isEmpty() || children.stream().anyMatch(Branch::hasCuts);
  }

  /** The techniques that save some branch in here. */
  Stream<String> savers() {
    return savedBy.isEmpty() ? children.stream().flatMap(Branch::savers) : Stream.of(savedBy);
  }
}
