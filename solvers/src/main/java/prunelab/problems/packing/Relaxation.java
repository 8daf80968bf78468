package prunelab.problems.packing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gilmore and Gomory's linear relaxation over whole bins, by column generation. It keeps the bins
 * that it has generated, so that later, smaller stocks rarely need the knapsack.
 */
final class Relaxation {
  static final double TOLERANCE = 1e-5;

  private static final double SCALE = 1L << 32;
  private static final double DEAREST = 16;
  private static final int BINS_A_ROUND = 8;
  private static final int MOST_PIVOTS_A_ROW = 200;

  /** A bin, and how much of it the relaxation uses. */
  record Share(int[] bin, double amount) {}

  /**
   * The relaxation's answer.
   *
   * @param shares largest first
   */
  record Hint(List<Share> shares, Prices prices) {}

  private final long capacity;
  private final List<int[]> pool = new ArrayList<>();
  private final Knapsack knapsack = new Knapsack();

  Relaxation(long capacity) {
    this.capacity = capacity;
  }

  /**
   * Works until the stock fits into so many bins in fractions, or the prices prove that it does
   * not.
   */
  Hint solve(Stock stock, int bins, Prices inherited, Budget budget) {
    Simplex simplex = new Simplex(stock);
    int rows = simplex.basis.length;
    List<int[]> usable = new ArrayList<>();
    for (int[] bin : pool) {
      if (stock.holds(bin)) {
        usable.add(bin);
      }
    }
    Prices prices = inherited;
    for (int pivots = 0;
        pivots < MOST_PIVOTS_A_ROW * rows && simplex.bins() > bins + TOLERANCE;
        pivots++) {
      budget.enter(rows * rows / 2 + 4 * usable.size());
      int[] entering = mostValuable(usable, simplex);
      if (entering == null) {
        long[] whole = wholePrices(simplex.priceOfKind);
        prices = new Prices(whole, knapsack.solve(stock, capacity, whole, budget));
        List<int[]> found = knapsack.best(BINS_A_ROUND, (long) (SCALE * (1 + 1e-8)));
        if (found.isEmpty() || prices.binsNeeded(stock) > bins) {
          break;
        }
        pool.addAll(found);
        usable.addAll(found);
        entering = found.get(0);
      }
      if (!simplex.enter(entering)) {
        break;
      }
    }
    return new Hint(shares(simplex), prices);
  }

  private static int @Nullable [] mostValuable(List<int[]> bins, Simplex simplex) {
    int[] best = null;
    double most = 1 + 1e-8;
    for (int[] bin : bins) {
      double worth = simplex.worth(bin);
      if (worth > most) {
        most = worth;
        best = bin;
      }
    }
    return best;
  }

  private static long[] wholePrices(double[] prices) {
    long[] whole = new long[prices.length];
    for (int kind = 0; kind < whole.length; kind++) {
      whole[kind] = (long) (SCALE * Math.max(0, Math.min(DEAREST, prices[kind])));
    }
    return whole;
  }

  private static List<Share> shares(Simplex simplex) {
    List<Share> shares = new ArrayList<>();
    for (int row = 0; row < simplex.basis.length; row++) {
      if (simplex.amounts[row] > TOLERANCE) {
        shares.add(new Share(simplex.basis[row], simplex.amounts[row]));
      }
    }
    shares.sort(Comparator.comparingDouble(Share::amount).reversed());
    return shares;
  }
}
