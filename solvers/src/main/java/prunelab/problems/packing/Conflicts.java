package prunelab.problems.packing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The pairs of sizes that no packing of a stock puts into one bin. */
final class Conflicts {
  private final Stock stock;
  private final Set<Pair> pairs = new LinkedHashSet<>();

  /** For each kind, the kinds that it shuts out of its bin. */
  private final int[][] rivals;

  /** Keeps the pairs that the stock holds. */
  Conflicts(Stock stock, List<Pair> known) {
    this.stock = stock;
    rivals = new int[stock.kinds()][];
    Arrays.fill(rivals, new int[0]);
    for (Pair pair : known) {
      int one = stock.kindOf(Math.max(pair.first(), pair.second()));
      int other = stock.kindOf(Math.min(pair.first(), pair.second()));
      if (one >= 0
          && other >= 0
          && (one != other || stock.counts()[one] > 1)
          && pairs.add(new Pair(stock.sizes()[one], stock.sizes()[other]))) {
        link(one, other);
        link(other, one);
      }
    }
  }

  boolean isFree(int kind) {
    return rivals[kind].length == 0;
  }

  /** The conflicts of a part of the stock. */
  Conflicts within(Stock part) {
    return new Conflicts(part, List.copyOf(pairs));
  }

  Conflicts with(Pair pair) {
    List<Pair> more = new ArrayList<>(pairs);
    more.add(pair);
    return new Conflicts(stock, more);
  }

  /**
   * The conflicts of the stock in which a pair has become one item. That item takes on those of its
   * parts, and so does every other item of its size, since the two could change places.
   */
  Conflicts after(Pair joined, Stock next) {
    List<Pair> more = new ArrayList<>(pairs);
    for (long part : new long[] {joined.first(), joined.second()}) {
      for (int rival : rivals[stock.kindOf(part)]) {
        more.add(new Pair(joined.sum(), stock.sizes()[rival]));
      }
    }
    return new Conflicts(next, more);
  }

  /** Counts an item of this kind into the tally of who is shut out; -1 takes it out again. */
  void tally(int kind, int times, int[] shutOut) {
    for (int rival : rivals[kind]) {
      shutOut[rival] += times;
    }
  }

  private void link(int kind, int rival) {
    rivals[kind] = Arrays.copyOf(rivals[kind], rivals[kind].length + 1);
    rivals[kind][rivals[kind].length - 1] = rival;
  }
}
