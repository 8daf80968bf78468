package prunelab.problems.chains;

import org.jspecify.annotations.Nullable;
import prunelab.search.Search;

/**
 * The {@code best} solver: {@link BackwardSearch} for each number of steps from the lower bound up.
 * Better {@link StepBounds} make that search quicker, but cost time themselves. So it buys the next
 * better table once the searches have cost about as much as that table will, which keeps the total
 * within a small factor of the best choice, for one n or for a whole file.
 */
final class ChainsByBounds {
  private static final int FIRST_SMALL_STEPS = 1;
  private static final int MOST_SMALL_STEPS = 4;

  /** The next table takes some hundred times the nodes, but a node of the search is dearer. */
  private static final int SEARCH_NODES_A_TABLE_NODE = 4;

  private @Nullable StepBounds bounds;
  private long credit;

  Chain shortest(int target, Search search) {
    if (target == 1) {
      return new Chain(new int[] {1});
    }
    int bits = Integer.SIZE - Integer.numberOfLeadingZeros(target);
    StepBounds table =
        bounds == null || bounds.bits < bits ? buy(bits, FIRST_SMALL_STEPS, search) : bounds;
    int steps = table.of(target);
    while (true) {
      long before = search.nodes();
      BackwardSearch attempt = new BackwardSearch(steps, table, before + credit, search);
      int[] chain = attempt.find(target);
      credit -= search.nodes() - before;
      if (chain != null) {
        return new Chain(chain);
      } else if (attempt.gaveUp()) {
        table = buy(table.bits, table.smallSteps + 1, search);
        steps = Math.max(steps, table.of(target));
      } else {
        steps++;
      }
    }
  }

  private StepBounds buy(int bits, int smallSteps, Search search) {
    bounds = new StepBounds(bits, smallSteps, search);
    credit =
        smallSteps == MOST_SMALL_STEPS
            ? Long.MAX_VALUE / 2
            : SEARCH_NODES_A_TABLE_NODE * bounds.cost;
    return bounds;
  }
}
