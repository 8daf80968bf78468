package prunelab.generators;

import java.util.Arrays;
import prunelab.input.Framing;
import prunelab.input.Tokens;
import prunelab.search.Problem;
import prunelab.search.Sampling;
import prunelab.search.Search;
import prunelab.search.Solution;
import prunelab.search.Switchboard;

/** Counts the subsets that fit a bag. A few nodes with much room left hold most of its tree. */
record FittingSubsets(int capacity) implements Problem<int[], FittingSubsets.Count> {
  record Count(long subsets) implements Solution {
    @Override
    public String answer() {
      return Long.toString(subsets);
    }
  }

  private static final Switchboard SWITCHBOARD =
      Switchboard.builder().sampled(Sampling.COUNT).build();

  /** The size of the tree, by dynamic programming from the leaves up. */
  double nodes(int[] weights) {
    double[] byRoom = new double[capacity + 1];
    Arrays.fill(byRoom, 1);
    for (int item = weights.length - 1; item >= 0; item--) {
      for (int room = capacity; room >= 0; room--) {
        byRoom[room] += 1 + (weights[item] <= room ? byRoom[room - weights[item]] : 0);
      }
    }
    return byRoom[capacity];
  }

  @Override
  public Count solve(int[] weights, Search search) {
    return new Count(count(weights, 0, capacity, search));
  }

  private static long count(int[] weights, int item, int room, Search search) {
    search.enter(item);
    if (item == weights.length) {
      return 1;
    }
    long subsets = 0;
    for (int copies = 0; copies <= 1 && copies * weights[item] <= room; copies++) {
      if (search.tries(item, "%d of %d", copies, weights[item])) {
        subsets += count(weights, item + 1, room - copies * weights[item], search);
      }
    }
    return subsets;
  }

  @Override
  public String name() {
    return "fitting-subsets";
  }

  @Override
  public String summary() {
    return "The subsets that fit a bag";
  }

  @Override
  public Switchboard switchboard() {
    return SWITCHBOARD;
  }

  @Override
  public Framing framing() {
    return Framing.END_OF_FILE;
  }

  @Override
  public int[] read(Tokens in) {
    throw new UnsupportedOperationException();
  }

  @Override
  public String write(int[] weights) {
    return Solution.spaced(weights);
  }

  @Override
  public int size(int[] weights) {
    return weights.length;
  }
}
