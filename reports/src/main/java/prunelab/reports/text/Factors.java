package prunelab.reports.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** Writes ratios to three significant digits. */
public final class Factors {
  private static final MathContext THREE_DIGITS = new MathContext(3);

  // Beyond these, zeros are hard to count.
  private static final double LEAST_DECIMAL = 1e-3;
  private static final double LEAST_GROUPED = 1e4;
  private static final double LEAST_EXPONENTIAL = 1e12;

  private Factors() {}

  /** Such as {@code 2.00x}, {@code 12,500x} or {@code 1/1,960,000x}. */
  public static String format(double factor) {
    return digits(factor) + "x";
  }

  /** The same, without the {@code x}. */
  public static String digits(double factor) {
    BigDecimal rounded = rounded(factor);
    int decimals = rounded.doubleValue() < 10 ? 2 : rounded.doubleValue() < 100 ? 1 : 0;
    return write(rounded.setScale(Math.max(decimals, rounded.scale())));
  }

  /** Without trailing zeros, for an axis: {@code 0.5x}, {@code 2x}. */
  public static String brief(double factor) {
    return write(rounded(factor)) + "x";
  }

  private static BigDecimal rounded(double factor) {
    return BigDecimal.valueOf(factor).round(THREE_DIGITS).stripTrailingZeros();
  }

  private static String write(BigDecimal factor) {
    double size = factor.doubleValue();
    if (size > 0 && size < LEAST_DECIMAL) {
      return "1/" + write(BigDecimal.ONE.divide(factor, THREE_DIGITS));
    }
    if (size >= LEAST_EXPONENTIAL) {
      return factor.stripTrailingZeros().toString().replace("E+", "e");
    }
    return size < LEAST_GROUPED
        ? factor.toPlainString()
        : String.format(Locale.ROOT, "%,d", factor.longValue());
  }
}
