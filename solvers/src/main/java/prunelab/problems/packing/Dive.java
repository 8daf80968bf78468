package prunelab.problems.packing;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Rounds a fractional packing: it fixes the largest shares, relaxes the rest, and so on. Where the
 * relaxation refutes a step, it takes a shorter one. If it finds nothing, that proves nothing.
 */
final class Dive {
  /** A small remainder is settled sooner without the relaxation. */
  private static final long STEPS_TO_FINISH = 50_000;

  /** The longest step rounds up one in so many of the bins that are not yet whole. */
  private static final int PART = 3;

  private static final int MOST_SETBACKS = 8;

  private final long capacity;
  private final Budget budget;
  private int setbacks;

  Dive(long capacity, Budget budget) {
    this.capacity = capacity;
    this.budget = budget;
  }

  /** A packing into at most so many bins, from shares that come largest first, or null. */
  @Nullable List<long[]> round(Stock stock, int bins, List<BinShare> shares) {
    int whole = 0;
    for (BinShare share : shares) {
      whole += (int) (share.amount() + BinShare.TOLERANCE);
    }
    for (int step = (bins - whole) / PART + 1; step > 0 && setbacks < MOST_SETBACKS; step /= 2) {
      Stock rest = stock.copy();
      List<long[]> fixed = new ArrayList<>();
      List<BinShare> start = new ArrayList<>();
      int rounded = 0;
      for (BinShare share : shares) {
        double amount = share.amount();
        for (; amount > 1 - BinShare.TOLERANCE && rest.remove(share.bin()); amount--) {
          fixed.add(share.bin());
        }
        if (amount > BinShare.TOLERANCE && rounded < step && rest.remove(share.bin())) {
          fixed.add(share.bin());
          rounded++;
        } else if (amount > BinShare.TOLERANCE) {
          start.add(new BinShare(share.bin(), amount));
        }
      }
      List<long[]> packing =
          fixed.isEmpty() ? null : pack(Stock.of(rest.items()), bins - fixed.size(), start);
      if (packing != null) {
        packing.addAll(fixed);
        return packing;
      }
      setbacks++;
    }
    return null;
  }

  private @Nullable List<long[]> pack(Stock stock, int bins, List<BinShare> start) {
    budget.spend(STEPS_TO_FINISH);
    try {
      return PlainSearch.pack(stock, capacity, bins, new Budget(budget.search, STEPS_TO_FINISH));
    } catch (Budget.Spent undecided) {
      Relaxation relaxation =
          new Relaxation(stock, capacity, new Conflicts(stock, List.of()), start, budget);
      return relaxation.solve(bins) > bins ? null : round(stock, bins, relaxation.shares());
    }
  }
}
