package prunelab.reports.sweep;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.apache.commons.statistics.distribution.TDistribution;

/**
 * A straight line through points of which some are only lower bounds: Tobit regression, by maximum
 * likelihood with normal errors.
 *
 * @param margin half the width of the slope's 95% interval
 */
record CensoredLine(double slope, double margin) {
  private static final NormalDistribution NORMAL = NormalDistribution.of(0, 1);
  private static final int FEWEST_EXACT = 5;
  private static final int FEWEST_PLACES = 3;
  private static final int MOST_STEPS = 200;

  /** Keeps the likelihood finite where the points lie exactly on a line. */
  private static final double LEAST_VARIANCE = 1e-8;

  /** With {@code atLeast}, the true y may be any larger. */
  record Reading(double x, double y, boolean atLeast) {}

  /** Empty where the exact points are too few to carry a line. */
  static Optional<CensoredLine> fit(List<Reading> readings) {
    double[] exact =
        readings.stream().filter(reading -> !reading.atLeast()).mapToDouble(Reading::x).toArray();
    if (exact.length < FEWEST_EXACT || Arrays.stream(exact).distinct().count() < FEWEST_PLACES) {
      return Optional.empty();
    }
    double centre = Arrays.stream(exact).average().orElseThrow();
    // The intercept, the slope and 1, each over the errors' deviation: in these it is concave.
    double[] guess = {0, 0, 1};
    for (int i = 0; i < MOST_STEPS; i++) {
      Likelihood here = new Likelihood(readings, centre, guess);
      double[] step = solve(here.curvature, here.gradient);
      double gain = dot(step, here.gradient) / exact.length;
      if (gain < 1e-12) {
        double slope = guess[1] / guess[2];
        double variance = here.varianceAlong(new double[] {0, 1 / guess[2], -slope / guess[2]});
        double freedom = exact.length - 2;
        double margin =
            TDistribution.of(freedom).inverseCumulativeProbability(0.975)
                * Math.sqrt(variance * exact.length / freedom);
        return Optional.of(new CensoredLine(slope, margin));
      }
      // A damped Newton step, which keeps the deviation positive.
      for (int k = 0; k < 3; k++) {
        guess[k] += step[k] / (1 + Math.sqrt(gain));
      }
    }
    return Optional.empty();
  }

  /** The derivatives of the log-likelihood at a guess. */
  private static final class Likelihood {
    private final double[] gradient = new double[3];
    private final double[][] curvature = new double[3][3];
    private final double[][] scatter = new double[3][3];

    Likelihood(List<Reading> readings, double centre, double[] guess) {
      for (Reading reading : readings) {
        double[] lever = {-1, centre - reading.x(), reading.y()};
        double residual = dot(lever, guess);
        double pull = reading.atLeast() ? hazard(residual) : residual;
        double weight = reading.atLeast() ? pull * (pull - residual) : 1;
        double[] score = {-pull * lever[0], -pull * lever[1], -pull * lever[2]};
        if (!reading.atLeast()) {
          score[2] += 1 / guess[2] - LEAST_VARIANCE * guess[2];
          curvature[2][2] += 1 / (guess[2] * guess[2]) + LEAST_VARIANCE;
        }
        for (int i = 0; i < 3; i++) {
          gradient[i] += score[i];
          for (int j = 0; j < 3; j++) {
            curvature[i][j] += weight * lever[i] * lever[j];
            scatter[i][j] += score[i] * score[j];
          }
        }
      }
    }

    /** The model's variance or the sandwich's, which allows for uneven spread: the larger. */
    double varianceAlong(double[] direction) {
      double[] influence = solve(curvature, direction);
      double[] scattered = Arrays.stream(scatter).mapToDouble(row -> dot(row, influence)).toArray();
      return Math.max(dot(influence, direction), dot(influence, scattered));
    }
  }

  /** Far out, the density and the tail both underflow. */
  private static double hazard(double z) {
    return z > 30 ? z + 1 / z : NORMAL.density(z) / NORMAL.survivalProbability(z);
  }

  /** Elimination needs no pivots, as the matrix is positive definite. */
  private static double[] solve(double[][] matrix, double[] right) {
    double[][] rows = Arrays.stream(matrix).map(double[]::clone).toArray(double[][]::new);
    double[] values = right.clone();
    for (int pivot = 0; pivot < 3; pivot++) {
      for (int row = 0; row < 3; row++) {
        double times = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
        values[row] -= times * values[pivot];
        for (int column = 0; column < 3; column++) {
          rows[row][column] -= times * rows[pivot][column];
        }
      }
    }
    return IntStream.range(0, 3).mapToDouble(i -> values[i] / rows[i][i]).toArray();
  }

  private static double dot(double[] a, double[] b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
  }
}
