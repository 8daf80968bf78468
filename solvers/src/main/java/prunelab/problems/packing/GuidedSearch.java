package prunelab.problems.packing;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Bin completion with the linear relaxation at every bin. The relaxation refutes most remainders
 * that cannot be packed. Otherwise its largest share is the first branch, so the search starts as a
 * dive, and all other completions for that bin's largest item follow, so it stays exact.
 */
final class GuidedSearch extends BinCompletion {
  /** A small remainder is settled sooner without the relaxation. */
  private static final long STEPS_TO_FINISH = 20_000;

  private final Relaxation relaxation;
  private final Failures failures;

  /**
   * Every remainder met so far, however large: its counts, then its bins. A buffer compares by
   * content.
   */
  private final Set<IntBuffer> met = new HashSet<>();

  private Prices prices;
  private Relaxation.@Nullable Hint inherited;

  /** What the relaxation has proved about the whole stock. */
  int binsNeeded;

  GuidedSearch(
      Stock stock, long capacity, Relaxation relaxation, Failures failures, Budget budget) {
    super(stock.copy(), capacity, budget);
    this.relaxation = relaxation;
    this.failures = failures;
    prices = new Prices(stock.sizes(), capacity);
  }

  /** Whether the whole stock fits into so many bins. */
  boolean packAll(int bins) {
    inherited = relaxation.solve(stock, bins, prices, budget);
    prices = inherited.prices();
    binsNeeded = prices.binsNeeded(stock);
    return pack(bins, stock.total());
  }

  @Override
  boolean pack(int bins, long total) {
    Relaxation.Hint hint = inherited;
    inherited = null;
    budget.enter(4 * stock.kinds());
    if (total > bins * capacity
        || prices.binsNeeded(stock) > bins
        || failures.contains(stock, bins)) {
      return false;
    }
    int[] state = Arrays.copyOf(stock.counts(), stock.kinds() + 1);
    state[stock.kinds()] = bins;
    if (total == 0 || !met.add(IntBuffer.wrap(state))) {
      return total == 0;
    }
    if (hint == null) {
      budget.spend(STEPS_TO_FINISH);
      PlainSearch plain =
          new PlainSearch(
              stock,
              capacity,
              failures.keysFit ? failures : new Failures(stock, bins),
              new Budget(budget.search, STEPS_TO_FINISH));
      try {
        return plain.pack(bins, total) && packed.addAll(plain.packed);
      } catch (Budget.Spent undecided) {
        hint = relaxation.solve(stock, bins, prices, budget);
      }
    }
    Prices outer = prices;
    prices = hint.prices();
    boolean done = prices.binsNeeded(stock) <= bins && branch(hint, bins, total);
    prices = outer;
    if (!done) {
      failures.add(stock, bins);
    }
    return done;
  }

  private boolean branch(Relaxation.Hint hint, int bins, long total) {
    int lead = stock.largest();
    for (Relaxation.Share share : hint.shares()) {
      int[] bin = share.bin();
      if (bin[0] == lead && stock.holds(bin)) {
        stock.add(bin, -1);
        inherited = share.amount() >= 1 - Relaxation.TOLERANCE ? without(share, hint) : null;
        boolean done = pack(bins - 1, stock.total());
        stock.add(bin, 1);
        if (done) {
          return packed.add(bin);
        }
      }
    }
    return open(lead, bins, total);
  }

  /** A whole bin of a fractional packing leaves a fractional packing, so nothing needs solving. */
  private Relaxation.@Nullable Hint without(Relaxation.Share taken, Relaxation.Hint hint) {
    List<Relaxation.Share> shares = new ArrayList<>();
    for (Relaxation.Share share : hint.shares()) {
      double amount = share.amount() - (share.equals(taken) ? 1 : 0);
      if (amount > Relaxation.TOLERANCE) {
        if (!stock.holds(share.bin())) {
          return null;
        }
        shares.add(new Relaxation.Share(share.bin(), amount));
      }
    }
    shares.sort(Comparator.comparingDouble(Relaxation.Share::amount).reversed());
    return shares.isEmpty() ? null : new Relaxation.Hint(shares, hint.prices());
  }
}
