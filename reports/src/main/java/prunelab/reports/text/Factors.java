package prunelab.reports.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** Writes ratios to three significant digits, and to two where they need a power of ten. */
public final class Factors {
  private static final MathContext THREE_DIGITS = new MathContext(3);

  // Beyond these, zeros are hard to count.
  private static final double LEAST_DECIMAL = 1e-3;
  private static final double LEAST_GROUPED = 1e4;
  private static final double LEAST_POWER = 1e9;

  private Factors() {}

  /** Such as {@code 2.00x}, {@code 1/1,960,000x} or {@code 2.4 x 10^17 times}. */
  public static String format(double factor) {
    String digits = digits(factor);
    return digits + (hasPower(digits) ? " times" : "x");
  }

  /** The same, as a bare number. */
  public static String digits(double factor) {
    BigDecimal rounded = rounded(factor);
    int decimals = rounded.doubleValue() < 10 ? 2 : rounded.doubleValue() < 100 ? 1 : 0;
    return write(rounded.setScale(Math.max(decimals, rounded.scale())));
  }

  /** Without trailing zeros, for an axis: {@code 0.5x}, {@code 2x}, {@code 10^12}. */
  public static String brief(double factor) {
    String digits = write(rounded(factor));
    return digits + (hasPower(digits) ? "" : "x");
  }

  /** The milder end takes the style of the extreme one, as in {@code 1/2130 to 1/375}. */
  public static String range(double low, double high) {
    BigDecimal from = rounded(low);
    BigDecimal to = rounded(high);
    if (isFraction(from) && high < 1) {
      return fraction(from) + " to " + fraction(to);
    }
    if (to.doubleValue() >= LEAST_POWER && low >= LEAST_GROUPED) {
      return Magnitudes.power(from) + " to " + Magnitudes.power(to);
    }
    return digits(low) + " to " + digits(high);
  }

  private static boolean hasPower(String digits) {
    return digits.contains("^");
  }

  private static BigDecimal rounded(double factor) {
    return BigDecimal.valueOf(factor).round(THREE_DIGITS).stripTrailingZeros();
  }

  private static boolean isFraction(BigDecimal factor) {
    return factor.signum() > 0 && factor.doubleValue() < LEAST_DECIMAL;
  }

  private static String fraction(BigDecimal factor) {
    String divisor = write(BigDecimal.ONE.divide(factor, THREE_DIGITS));
    return "1/" + (divisor.contains(" ") ? "(" + divisor + ")" : divisor);
  }

  private static String write(BigDecimal factor) {
    if (isFraction(factor)) {
      return fraction(factor);
    }
    if (factor.doubleValue() >= LEAST_POWER) {
      return Magnitudes.power(factor);
    }
    return factor.doubleValue() < LEAST_GROUPED
        ? factor.toPlainString()
        : String.format(Locale.ROOT, "%,d", factor.longValue());
  }
}
