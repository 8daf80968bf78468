package prunelab.problems.packing;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Branch and price on pairs of items (Ryan and Foster). Either some packing has two items in one
 * bin, and they can be joined into one, or none has, and the relaxation must keep their sizes
 * apart. The relaxation refutes nodes, and a {@link Dive} from some of them finds the packings.
 */
final class PairSearch {

  /**
   * A stock to be packed.
   *
   * @param start a fractional packing of a similar stock
   * @param undo turns a packing of this stock into one of the whole
   */
  private record Subproblem(
      Stock stock,
      int bins,
      Conflicts conflicts,
      List<BinShare> start,
      Consumer<List<long[]>> undo) {}

  private final Stock whole;
  private final long capacity;
  private final int nodesADive;
  private final Deque<Subproblem> open = new ArrayDeque<>();
  private List<BinShare> rootShares = List.of();
  private int asked = -1;
  private int visited;

  /** What the relaxation has proved about the whole stock. */
  int binsNeeded;

  /** Dives from the root and then once in so many nodes; with 0, never. */
  PairSearch(Stock stock, long capacity, int nodesADive) {
    this.nodesADive = nodesADive;
    whole = stock;
    this.capacity = capacity;
  }

  /**
   * A packing into at most so many bins, or null. If the budget runs out, the next call for as many
   * goes on at the same node.
   */
  @Nullable List<long[]> pack(int bins, Budget budget) {
    if (open.isEmpty() || bins != asked) {
      asked = bins;
      visited = 0;
      open.clear();
      open.push(
          new Subproblem(whole, bins, new Conflicts(whole, List.of()), rootShares, packing -> {}));
    }
    for (; !open.isEmpty(); visited++) {
      Subproblem node = reduce(open.element());
      Relaxation relaxation =
          new Relaxation(node.stock, capacity, node.conflicts, node.start, budget);
      int needed = relaxation.solve(node.bins);
      List<BinShare> shares = relaxation.shares();
      if (visited == 0) {
        binsNeeded = Math.max(binsNeeded, needed + bins - node.bins);
        rootShares = shares;
      }
      Pair pair = needed > node.bins ? null : choose(node.stock, shares);
      List<long[]> packing = null;
      if (pair != null && nodesADive > 0 && visited % nodesADive == 0) {
        packing = new Dive(capacity, budget).round(node.stock, node.bins, shares);
      } else if (pair == null && needed <= node.bins) {
        packing = PlainSearch.pack(node.stock, capacity, node.bins, budget);
      }
      if (packing != null) {
        node.undo.accept(packing);
        return packing;
      }
      open.pop();
      if (pair != null) {
        branch(node, pair, shares);
      }
    }
    return null;
  }

  private Subproblem reduce(Subproblem node) {
    Stock rest = node.stock.copy();
    List<long[]> fixed = Dominance.takeBins(rest, capacity);
    Stock stock = Stock.of(rest.items());
    Consumer<List<long[]>> undo = packing -> packing.addAll(fixed);
    int bins = node.bins - fixed.size();
    return new Subproblem(
        stock, bins, node.conflicts.within(stock), node.start, undo.andThen(node.undo));
  }

  private void branch(Subproblem node, Pair pair, List<BinShare> shares) {
    open.push(new Subproblem(node.stock, node.bins, node.conflicts.with(pair), shares, node.undo));
    Stock joined = Stock.of(pair.joinIn(node.stock.items()));
    Conflicts conflicts = node.conflicts.after(pair, joined);
    List<BinShare> start = BinShare.change(shares, 1, pair::joinIn);
    Consumer<List<long[]>> undo = pair::splitIn;
    open.push(new Subproblem(joined, node.bins, conflicts, start, undo.andThen(node.undo)));
  }

  /** Large items on which the relaxation is undecided, or null if it pairs none. */
  private static @Nullable Pair choose(Stock stock, List<BinShare> shares) {
    Map<Pair, Double> together = new LinkedHashMap<>();
    for (BinShare share : shares) {
      long[] bin = share.bin();
      for (int i = 0; i < bin.length && share.amount() > BinShare.TOLERANCE; i++) {
        for (int j = 0; j < i; j++) {
          // An exchange may have put an item into a bin twice.
          if (bin[i] != bin[j] || stock.counts()[stock.kindOf(bin[i])] > 1) {
            Pair pair = new Pair(Math.max(bin[i], bin[j]), Math.min(bin[i], bin[j]));
            together.merge(pair, share.amount(), Double::sum);
          }
        }
      }
    }
    Pair best = null;
    double most = -1;
    for (Map.Entry<Pair, Double> entry : together.entrySet()) {
      Pair pair = entry.getKey();
      double part = entry.getValue() % 1;
      double score = part * (1 - part) * (double) pair.first() * (double) pair.second();
      if (score > most) {
        most = score;
        best = pair;
      }
    }
    return best;
  }
}
