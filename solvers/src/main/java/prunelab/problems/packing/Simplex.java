package prunelab.problems.packing;

import java.util.Arrays;
import prunelab.search.IntList;

/**
 * The revised simplex method for "use each item exactly once, with the fewest bins", where bins may
 * be used in fractions. It starts from one bin for each item. Nothing here needs to be exact: its
 * prices prune only through {@link Prices}, and its amounts only order a search.
 */
final class Simplex {
  private static final double SMALLEST_PIVOT = 1e-7;

  /** Nudging each demand by another tiny amount keeps ties, and with them cycles, away. */
  private static final double NUDGE = 1e-9;

  final int[][] basis;
  final double[] amounts;
  final double[] priceOfKind;

  private final int[] kindOfRow;
  private final int[] rowOfKind;

  /** The basis's inverse, by columns, since a bin touches only a few of them. */
  private final double[][] inverse;

  private final double[] direction;

  Simplex(Stock stock) {
    rowOfKind = new int[stock.kinds()];
    priceOfKind = new double[stock.kinds()];
    IntList present = new IntList();
    for (int kind = stock.kinds() - 1; kind >= 0; kind--) {
      if (stock.counts()[kind] > 0) {
        present.add(kind);
      }
    }
    kindOfRow = present.reversed();
    int rows = kindOfRow.length;
    basis = new int[rows][];
    amounts = new double[rows];
    inverse = new double[rows][rows];
    direction = new double[rows];
    for (int row = 0; row < rows; row++) {
      int kind = kindOfRow[row];
      rowOfKind[kind] = row;
      priceOfKind[kind] = 1;
      basis[row] = new int[] {kind};
      amounts[row] = stock.counts()[kind] + NUDGE * (1 + (row * 0.618034) % 1);
      inverse[row][row] = 1;
    }
  }

  /** The number of bins in use. */
  double bins() {
    double sum = 0;
    for (double amount : amounts) {
      sum += amount;
    }
    return sum;
  }

  /** What a bin's items are worth. Above 1, the bin would improve the solution. */
  double worth(int[] bin) {
    double sum = 0;
    for (int kind : bin) {
      sum += priceOfKind[kind];
    }
    return sum;
  }

  /** Brings a bin into the basis, and tells whether rounding errors allowed that. */
  boolean enter(int[] bin) {
    Arrays.fill(direction, 0);
    for (int kind : bin) {
      addMultiple(direction, inverse[rowOfKind[kind]], 1);
    }
    int leaving = -1;
    double step = Double.MAX_VALUE;
    for (int row = 0; row < direction.length; row++) {
      if (direction[row] > SMALLEST_PIVOT && amounts[row] < step * direction[row]) {
        step = Math.max(0, amounts[row]) / direction[row];
        leaving = row;
      }
    }
    if (leaving < 0) {
      return false;
    }
    double gain = worth(bin) - 1;
    double pivot = direction[leaving];
    addMultiple(amounts, direction, -step);
    amounts[leaving] = step;
    basis[leaving] = bin;
    for (int row = 0; row < inverse.length; row++) {
      double factor = inverse[row][leaving] / pivot;
      if (Math.abs(factor) > 1e-13) {
        addMultiple(inverse[row], direction, -factor);
        priceOfKind[kindOfRow[row]] -= gain * factor;
      }
      inverse[row][leaving] = factor;
    }
    return true;
  }

  private static void addMultiple(double[] sum, double[] vector, double factor) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += factor * vector[i];
    }
  }
}
