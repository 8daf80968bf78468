package prunelab.problems.packing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import prunelab.search.IntList;

/** Gilmore and Gomory's linear relaxation over whole bins, by column generation. */
final class Relaxation {
  private static final double SCALE = 1L << 32;
  private static final long LEAST_WORTH = (long) (SCALE * (1 + Simplex.LEAST_GAIN));
  private static final double DEAREST = 16;

  /** Early prices swing wildly. Drawn this far towards the sizes, they find fuller bins. */
  private static final double SMOOTHING = 0.9;

  /** After so many pivots, new bins do more than the old candidates. */
  private static final int PIVOTS_A_ROUND = 30;

  private static final long FIRST_PATIENCE = 100;

  /** Rounding errors could keep the simplex going for ever. */
  private static final int MOST_PIVOTS_A_ROW = 200;

  private final Stock stock;
  private final long capacity;
  private final Conflicts conflicts;
  private final Knapsack knapsack;
  private final Simplex simplex;

  /** Starts from as much of these shares as the stock and its conflicts allow. */
  Relaxation(Stock stock, long capacity, Conflicts conflicts, List<BinShare> start, Budget budget) {
    this.stock = stock;
    this.capacity = capacity;
    this.conflicts = conflicts;
    knapsack = new Knapsack(stock, capacity, conflicts, budget);
    double[] left = new double[stock.kinds()];
    List<Column> exchanges = new ArrayList<>();
    for (int kind = 0; kind < left.length; kind++) {
      left[kind] = stock.counts()[kind];
      if (kind > 0 && conflicts.isFree(kind)) {
        exchanges.add(new Column(new int[] {kind}, kind - 1));
      }
    }
    List<Column> bins = new ArrayList<>();
    for (BinShare share : start) {
      bins.add(takeOut(share, left));
    }
    simplex = new Simplex(left, budget);
    for (int i = 0; i < bins.size(); i++) {
      simplex.enter(bins.get(i), start.get(i).amount());
    }
    simplex.offer(exchanges);
  }

  /**
   * Works until the stock fits into so many bins in fractions, or the prices prove that it does
   * not. Returns the number of bins that they prove to be needed.
   */
  int solve(int bins) {
    int needed = 0;
    double smoothing = SMOOTHING;
    long patience = FIRST_PATIENCE;
    for (int pivots = 0; pivots < MOST_PIVOTS_A_ROW * stock.kinds() && !fits(bins); ) {
      long[] prices = wholePrices(smoothing);
      long best = knapsack.solve(prices, LEAST_WORTH, patience);
      needed = Math.max(needed, new Prices(prices, best).binsNeeded(stock));
      if (needed > bins) {
        break;
      }
      simplex.offer(knapsack.found);
      int before = pivots;
      while (pivots < before + PIVOTS_A_ROUND && !fits(bins) && simplex.improve()) {
        pivots++;
      }
      if (pivots > before) {
        continue;
      }
      if (smoothing > 0) {
        smoothing = 0;
      } else if (best > LEAST_WORTH && knapsack.found.isEmpty()) {
        patience *= 8;
      } else {
        break;
      }
    }
    return needed;
  }

  /** The fractional packing, largest share first. Unused bins of the basis help the next start. */
  List<BinShare> shares() {
    List<BinShare> shares = new ArrayList<>();
    double[] replaced = new double[stock.kinds()];
    for (int row = 0; row < simplex.basis.length; row++) {
      Column column = simplex.basis[row];
      double amount = Math.max(0, simplex.amounts[row]);
      if (!column.isBin()) {
        replaced[column.replaced()] = amount;
      } else if (amount > BinShare.TOLERANCE || column.kinds().length > 1) {
        shares.add(new BinShare(stock.sizesOf(column.kinds()), amount));
      }
    }
    for (int kind = 0; kind < replaced.length; kind++) {
      if (replaced[kind] > BinShare.TOLERANCE) {
        Pair exchange = new Pair(stock.sizes()[kind], stock.sizes()[kind + 1]);
        shares = BinShare.change(shares, replaced[kind], exchange::exchangeIn);
      }
    }
    shares.sort(Comparator.comparingDouble(BinShare::amount).reversed());
    return shares;
  }

  private boolean fits(int bins) {
    return simplex.bins() <= bins + BinShare.TOLERANCE;
  }

  /** A share's bin, without the items that have run out or are in conflict. */
  private Column takeOut(BinShare share, double[] left) {
    IntList kinds = new IntList();
    int[] shutOut = new int[left.length];
    int[] copies = new int[left.length];
    for (long size : share.bin()) {
      int kind = stock.kindOf(size);
      if (kind >= 0
          && shutOut[kind] == 0
          && copies[kind] < stock.counts()[kind]
          && left[kind] > share.amount() - BinShare.TOLERANCE) {
        copies[kind]++;
        left[kind] = Math.max(0, left[kind] - share.amount());
        conflicts.tally(kind, 1, shutOut);
        kinds.add(kind);
      }
    }
    return Column.bin(kinds.reversed());
  }

  private long[] wholePrices(double smoothing) {
    long[] whole = new long[stock.kinds()];
    for (int kind = 0; kind < whole.length; kind++) {
      double bySize = (double) stock.sizes()[kind] / (double) capacity;
      double price = smoothing * bySize + (1 - smoothing) * simplex.prices[kind];
      whole[kind] = (long) (SCALE * Math.max(0, Math.min(DEAREST, price)));
    }
    return whole;
  }
}
