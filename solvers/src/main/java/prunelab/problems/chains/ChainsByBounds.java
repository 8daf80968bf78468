package prunelab.problems.chains;

import org.jspecify.annotations.Nullable;
import prunelab.search.Search;

/**
 * The {@code best} solver: {@link BackwardSearch} for each number of steps from the lower bound up.
 * The cases of a file share what it learns.
 */
final class ChainsByBounds {
  private @Nullable StepBounds bounds;

  Chain shortest(int target, Search search) {
    if (bounds == null || !bounds.covers(target)) {
      bounds = new StepBounds(target, bounds);
    }
    BackwardSearch backward = new BackwardSearch(bounds, search);
    while (!backward.meetsBound(target)) {
      // Each failure has raised the bound by a step.
    }
    return new Chain(backward.chain(bounds.of(target)));
  }
}
