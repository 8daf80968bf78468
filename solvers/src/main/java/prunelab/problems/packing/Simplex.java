package prunelab.problems.packing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * The revised simplex method for "use each item exactly once, with the fewest bins", where bins may
 * be used in fractions. Nothing here needs to be exact: its prices prune only through {@link
 * Prices}, and its amounts only guide a search.
 *
 * <p>It follows the steepest edge (Goldfarb and Reid), which takes far fewer pivots than following
 * the greatest gain.
 */
final class Simplex {
  /** A column that gains more than this improves the solution. */
  static final double LEAST_GAIN = 1e-8;

  private static final double SMALLEST_PIVOT = 1e-7;

  /** Nudging each demand by another tiny amount keeps ties, and with them cycles, away. */
  private static final double NUDGE = 1e-9;

  private static final int CANDIDATES_A_ROW = 4;

  /** A column that may enter the basis, and the squared length of its edge. */
  private static final class Candidate {
    final Column column;
    double edge;

    Candidate(Column column, double edge) {
      this.column = column;
      this.edge = edge;
    }
  }

  final Column[] basis;
  final double[] amounts;
  final double[] prices;

  /** The basis's inverse, by columns, since a bin touches only a few of them. */
  private final double[][] inverse;

  private final List<Candidate> candidates = new ArrayList<>();

  /** The entering column in terms of the basis. */
  private final double[] direction;

  /** For each column of the inverse, its entry in the pivot's row, over the pivot. */
  private final double[] pivotRow;

  /** For each column of the inverse, its product with the direction. */
  private final double[] overlap;

  private final Budget budget;

  /** Starts with so much of each kind in bins of its own. */
  Simplex(double[] alone, Budget budget) {
    this.budget = budget;
    int rows = alone.length;
    basis = new Column[rows];
    amounts = new double[rows];
    prices = new double[rows];
    inverse = new double[rows][rows];
    direction = new double[rows];
    pivotRow = new double[rows];
    overlap = new double[rows];
    for (int row = 0; row < rows; row++) {
      prices[row] = 1;
      basis[row] = Column.bin(row);
      amounts[row] = alone[row] + NUDGE * (1 + (row * 0.618034) % 1);
      inverse[row][row] = 1;
    }
  }

  /** The number of bins in use. */
  double bins() {
    double sum = 0;
    for (int row = 0; row < basis.length; row++) {
      sum += basis[row].isBin() ? amounts[row] : 0;
    }
    return sum;
  }

  /** Adds candidates, and forgets the least valuable bins if there are too many. */
  void offer(List<Column> columns) {
    int keep = CANDIDATES_A_ROW * basis.length;
    if (candidates.size() > keep) {
      candidates.sort(
          Comparator.comparingDouble(
              each -> each.column.isBin() ? -each.column.gain(prices) : -Double.MAX_VALUE));
      candidates.subList(keep, candidates.size()).clear();
    }
    for (Column column : columns) {
      aim(column);
      candidates.add(new Candidate(column, 1 + dot(direction, direction)));
    }
  }

  /** Brings the steepest candidate into the basis, and tells whether there was one. */
  boolean improve() {
    budget.enter(16 * candidates.size());
    Candidate best = null;
    double steepest = 0;
    for (Candidate each : candidates) {
      double gain = each.column.gain(prices);
      if (gain > LEAST_GAIN && gain * gain > steepest * each.edge) {
        steepest = gain * gain / each.edge;
        best = each;
      }
    }
    return best != null && enter(best.column, 0);
  }

  /**
   * Brings a column into the basis, and tells whether rounding errors allowed that.
   *
   * @param used how much of it is in use already, outside the basis
   */
  boolean enter(Column column, double used) {
    aim(column);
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
    double gain = column.gain(prices);
    double pivot = direction[leaving];
    addMultiple(amounts, direction, -step);
    amounts[leaving] = used + step;
    basis[leaving] = column;
    for (int kind = 0; kind < inverse.length; kind++) {
      double factor = inverse[kind][leaving] / pivot;
      pivotRow[kind] = factor;
      overlap[kind] = candidates.isEmpty() ? 0 : dot(inverse[kind], direction);
      if (Math.abs(factor) > 1e-13) {
        addMultiple(inverse[kind], direction, -factor);
        prices[kind] -= gain * factor;
      }
      inverse[kind][leaving] = factor;
    }
    double edge = 1 + dot(direction, direction);
    for (Candidate each : candidates) {
      double along = each.column.weigh(pivotRow);
      each.edge += along * (along * edge - 2 * each.column.weigh(overlap));
      each.edge = Math.max(each.edge, 1 + along * along);
    }
    return true;
  }

  /** Writes the column in terms of the basis. */
  private void aim(Column column) {
    Arrays.fill(direction, 0);
    if (!column.isBin()) {
      addMultiple(direction, inverse[column.replaced()], -1);
    }
    for (int kind : column.kinds()) {
      addMultiple(direction, inverse[kind], 1);
    }
  }

  /** In four sums, as each addition waits for the one before it. */
  private double dot(double[] one, double[] other) {
    budget.spend(one.length);
    double a = 0;
    double b = 0;
    double c = 0;
    double d = 0;
    int i = 0;
    for (; i + 3 < one.length; i += 4) {
      a += one[i] * other[i];
      b += one[i + 1] * other[i + 1];
      c += one[i + 2] * other[i + 2];
      d += one[i + 3] * other[i + 3];
    }
    for (; i < one.length; i++) {
      a += one[i] * other[i];
    }
    return a + b + c + d;
  }

  private void addMultiple(double[] sum, double[] vector, double factor) {
    budget.spend(sum.length / 2);
    for (int i = 0; i < sum.length; i++) {
      sum[i] += factor * vector[i];
    }
  }
}
