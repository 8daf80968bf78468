package prunelab.problems.packing;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import prunelab.search.Search;

/**
 * Decides exactly whether items fit into a number of bins. Three complete searches take turns, with
 * budgets that grow: {@link PlainSearch}, which settles most cases in microseconds, {@link
 * PairSearch}, whose linear relaxation settles most others, and {@link CoverSearch}, for items that
 * fit together in few ways. Whichever suits the case, the others cost only a constant factor.
 */
public final class Packer {
  private static final long FIRST_PLAIN_STEPS = 30_000;
  private static final long FIRST_PAIR_STEPS = 8_000_000;
  private static final int NODES_A_DIVE = 10;

  /** The relaxation keeps a dense matrix of this side at most. */
  private static final int MOST_KINDS_TO_RELAX = 2_000;

  /** The items' common factor. The stock and the capacity are in this unit. */
  private final long unit;

  private final Stock stock;
  private final long capacity;
  private final Search search;
  private @Nullable PairSearch pairs;
  private int binsNeeded;

  /** No item may exceed the capacity. */
  public Packer(long[] items, long capacity, Search search) {
    unit = Factor.common(items);
    stock = Stock.of(items);
    for (int kind = 0; unit > 1 && kind < stock.kinds(); kind++) {
      stock.sizes()[kind] /= unit;
    }
    this.capacity = capacity / unit;
    this.search = search;
    binsNeeded = Bounds.binsNeeded(stock, this.capacity);
  }

  /** The items of each bin, for a packing into at most so many, or null if there is none. */
  public long @Nullable [][] into(int bins) {
    List<long[]> packing = pack(bins, true);
    return packing == null ? null : packing.toArray(new long[0][]);
  }

  private @Nullable List<long[]> pack(int bins, boolean mayDivide) {
    List<long[]> packing = bins < binsNeeded ? null : takeTurns(bins, mayDivide);
    for (int bin = 0; unit > 1 && packing != null && bin < packing.size(); bin++) {
      packing.set(bin, Arrays.stream(packing.get(bin)).map(item -> item * unit).toArray());
    }
    return packing;
  }

  private @Nullable List<long[]> takeTurns(int bins, boolean mayDivide) {
    Failures failures = new Failures(stock, bins);
    long plainSteps = FIRST_PLAIN_STEPS + (long) bins * stock.kinds();
    long firstSteps = FIRST_PAIR_STEPS + 32 * (long) Math.pow(Math.min(stock.kinds(), 1000), 3);
    for (long steps = firstSteps; ; steps *= 2) {
      try {
        return PlainSearch.pack(stock, capacity, bins, failures, new Budget(search, plainSteps));
      } catch (Budget.Spent undecided) {
        // Where the relaxation has not settled a case, plain search seldom does.
        plainSteps = steps / 16;
      }
      try {
        if (stock.kinds() <= MOST_KINDS_TO_RELAX) {
          pairs = pairs == null ? new PairSearch(stock, capacity, NODES_A_DIVE) : pairs;
          List<long[]> packing = pairs.pack(bins, new Budget(search, steps));
          binsNeeded = Math.max(binsNeeded, pairs.binsNeeded);
          return packing;
        }
      } catch (Budget.Spent undecided) {
        // Its next turn goes on from here.
      }
      Factor factor =
          mayDivide && steps == firstSteps ? Factor.find(stock, capacity, bins, search) : null;
      if (factor != null) {
        return factor.pack((items, wide) -> new Packer(items, wide, search).pack(bins, false));
      }
      try {
        // Where its list is short enough for it to go on, it is the likeliest to finish.
        return new CoverSearch(stock, capacity, new Budget(search, 4 * steps)).pack(bins);
      } catch (Budget.Spent undecided) {
        // All go again with more.
      }
    }
  }
}
