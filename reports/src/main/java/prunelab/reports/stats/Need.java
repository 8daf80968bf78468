package prunelab.reports.stats;

import java.util.Optional;
import java.util.function.ToDoubleFunction;

/**
 * A figure that needs more runs of its suite.
 *
 * @param reach that of its interval; infinite if it has none
 * @param byInstances with {@code byRepeats}, the share by which twice as many would narrow it
 */
public record Need(String suite, double reach, double byInstances, double byRepeats) {
  /** What twice the sample does to a plain mean. */
  private static final double USUAL = 1 - Math.sqrt(0.5);

  public static Need ofInstances(String suite) {
    return new Need(suite, Double.POSITIVE_INFINITY, USUAL, 0);
  }

  public static Need of(String suite, Speedup figure, boolean timed) {
    Spread spread = figure.spread();
    if (spread == null) {
      return new Need(
          suite,
          Double.POSITIVE_INFINITY,
          USUAL,
          !timed ? 0 : figure.whyNoInterval().equals(JudgeView.ONE_REPEAT) ? 1 : USUAL / 2);
    }
    ToDoubleFunction<Spread> width = any -> Math.log1p(any.around(0, figure.tail()).reach());
    double now = width.applyAsDouble(spread);
    return now == 0
        ? new Need(suite, 0, 0, 0)
        : new Need(
            suite,
            Math.expm1(now),
            1 - width.applyAsDouble(spread.with(2, 1)) / now,
            1 - width.applyAsDouble(spread.with(1, 2)) / now);
  }

  /**
   * Empty if it is that narrow, or if runs cannot help: it is unknown, or equal on every instance.
   */
  public static Optional<Need> toReach(
      double precision, String suite, Speedup figure, boolean timed) {
    return Optional.of(of(suite, figure, timed))
        .filter(
            need ->
                figure.isKnown()
                    && need.reach > precision
                    && !(figure.spread() == null && Math.abs(figure.factor() - 1) < 1e-9));
  }
}
