package prunelab.problems.packing;

import java.util.List;
import org.jspecify.annotations.Nullable;
import prunelab.search.Search;

/**
 * Decides exactly whether items fit into a number of bins. Two complete searches take turns, with
 * budgets that grow: {@link PlainSearch}, which settles most cases in microseconds, and {@link
 * GuidedSearch}, whose linear relaxation settles those on which plain search stalls. Whichever
 * suits the case, the other costs only a constant factor.
 */
public final class Packer {
  private static final long FIRST_PLAIN_STEPS = 30_000;
  private static final long FIRST_GUIDED_STEPS = 8_000_000;
  private static final int GROWTH = 4;

  /** The relaxation keeps a dense matrix of this side at most. */
  private static final int MOST_KINDS_TO_RELAX = 2_000;

  private final Stock stock;
  private final long capacity;
  private final Search search;
  private final Relaxation relaxation;
  private int binsNeeded;

  /** No item may exceed the capacity. */
  public Packer(long[] items, long capacity, Search search) {
    stock = Stock.of(items);
    this.capacity = capacity;
    this.search = search;
    relaxation = new Relaxation(capacity);
    binsNeeded = Bounds.binsNeeded(stock, capacity);
  }

  /** The items of each bin, for a packing into at most so many, or null if there is none. */
  public long @Nullable [][] into(int bins) {
    if (bins < binsNeeded) {
      return null;
    }
    Failures failures = new Failures(stock, bins);
    long plainSteps = FIRST_PLAIN_STEPS + (long) bins * stock.kinds();
    for (long guidedSteps = FIRST_GUIDED_STEPS + (long) Math.pow(Math.min(stock.kinds(), 200), 4);
        ;
        guidedSteps *= GROWTH) {
      try {
        PlainSearch plain =
            new PlainSearch(stock, capacity, failures, new Budget(search, plainSteps));
        return plain.pack(bins, stock.total()) ? items(plain.packed) : null;
      } catch (Budget.Spent undecided) {
        // Where the relaxation has not settled a case, plain search seldom does.
        plainSteps = guidedSteps / (GROWTH * GROWTH);
      }
      try {
        if (stock.kinds() <= MOST_KINDS_TO_RELAX) {
          GuidedSearch guided =
              new GuidedSearch(
                  stock, capacity, relaxation, failures, new Budget(search, guidedSteps));
          boolean fits = guided.packAll(bins);
          binsNeeded = Math.max(binsNeeded, guided.binsNeeded);
          return fits ? items(guided.packed) : null;
        }
      } catch (Budget.Spent undecided) {
        // Both go again with more.
      }
    }
  }

  private long[][] items(List<int[]> bins) {
    long[][] items = new long[bins.size()][];
    for (int i = 0; i < items.length; i++) {
      int[] bin = bins.get(items.length - 1 - i);
      items[i] = new long[bin.length];
      for (int j = 0; j < bin.length; j++) {
        items[i][j] = stock.sizes()[bin[j]];
      }
    }
    return items;
  }
}
