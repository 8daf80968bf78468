package prunelab.estimate;

import java.util.Arrays;

/** Where unbiased samples put a count, 19 times in 20. A lower bound has an infinite upper end. */
record CountRange(double low, double high) {
  /** Student's t for six samples, widened as the calibration asked. */
  private static final double ERRORS_BELOW = 3.5;

  /** Samples that miss a rare heavy node are both too low and too close together. */
  private static final double ERRORS_ABOVE = 7;

  /** Samples that agree may all have missed a rare branch. */
  private static final double LEAST_ERROR = 0.01;

  /** In a deep tree, all samples can lose one rare state that later outweighs the rest. */
  private static final double LEVELS_TO_A_FACTOR_OF_E = 100;

  /**
   * If the samples' logarithms deviate by more, the true mean lies in a tail that so few never
   * reach. Their plain variance would hide that, as two like samples can dwarf all the others.
   */
  private static final double MOST_SPREAD = 1.5;

  /**
   * By Markov's inequality, an unbiased estimate is this far too high at most once in twenty times.
   */
  private static final double MARKOV_FACTOR = 20;

  static CountRange of(double[] samples, int thinnedLevels) {
    double mean = Arrays.stream(samples).average().orElseThrow();
    double spread = deviation(Arrays.stream(samples).map(Math::log).toArray());
    if (Double.isNaN(spread) || spread > MOST_SPREAD) {
      return bound(mean);
    }
    double error = Math.hypot(spread / Math.sqrt(samples.length), LEAST_ERROR);
    double forDepth = Math.pow(thinnedLevels / LEVELS_TO_A_FACTOR_OF_E, 2);
    return new CountRange(
        mean / Math.exp(ERRORS_BELOW * error), mean * Math.exp(ERRORS_ABOVE * error + forDepth));
  }

  /** What an unbiased estimate shows, however it is distributed. */
  static CountRange bound(double estimate) {
    return new CountRange(estimate / MARKOV_FACTOR, Double.POSITIVE_INFINITY);
  }

  static CountRange exactly(double count) {
    return new CountRange(count, count);
  }

  CountRange withoutUpperEnd() {
    return new CountRange(low, Double.POSITIVE_INFINITY);
  }

  CountRange from(double least) {
    return new CountRange(Math.max(least, low), high);
  }

  private static double deviation(double[] values) {
    double mean = Arrays.stream(values).average().orElseThrow();
    double squares = Arrays.stream(values).map(value -> Math.pow(value - mean, 2)).sum();
    return Math.sqrt(squares / (values.length - 1));
  }
}
