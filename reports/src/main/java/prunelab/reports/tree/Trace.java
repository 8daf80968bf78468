package prunelab.reports.tree;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * One config's search on one instance.
 *
 * @param root stands above the searches that the solver started; it is no node itself
 * @param visits the traced nodes in the search's order. A queue's state is the child of the one
 *     that queued it
 * @param queue each state that joined the queue; empty for a recursive search
 * @param levels for a search with a queue, the states on each level
 * @param cuts how often each technique cut
 * @param stopped whether it has more nodes than were counted
 * @param outOfTime whether it was the time limit that stopped it
 */
public record Trace(
    String config,
    Branch root,
    List<Branch> visits,
    List<Waiting> queue,
    SortedMap<Integer, Long> levels,
    Map<String, Long> cuts,
    long nodes,
    boolean stopped,
    boolean outOfTime) {
  /** A state in the queue, from one visit until another. Visits count from 1. */
  public static final class Waiting {
    public final Stage.@Nullable Mark mark;
    public final int from;
    public int until = Integer.MAX_VALUE;

    public Waiting(Stage.@Nullable Mark mark, int from) {
      this.mark = mark;
      this.from = from;
    }
  }

  public boolean hasQueue() {
    return !levels.isEmpty();
  }
}
