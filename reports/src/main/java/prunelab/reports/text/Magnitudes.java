package prunelab.reports.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;

/** Writes amounts that may be far beyond any that were measured. */
public final class Magnitudes {
  private static final MathContext TWO_DIGITS = new MathContext(2);
  private static final double YEAR_MS = 365.25 * 86_400_000;
  private static final List<Unit> UNITS =
      List.of(
          new Unit("year", YEAR_MS),
          new Unit("day", 86_400_000),
          new Unit("hour", 3_600_000),
          new Unit("minute", 60_000),
          new Unit("second", 1000));

  private record Unit(String name, double millis) {}

  private Magnitudes() {}

  /**
   * Two digits of a second or more, such as {@code 3 hours}, {@code 12,000 years} or {@code 10^50
   * years}.
   */
  public static String time(double millis) {
    Unit unit =
        UNITS.stream()
            .filter(each -> millis >= 1.5 * each.millis)
            .findFirst()
            .orElse(UNITS.get(UNITS.size() - 1));
    String amount = number(millis / unit.millis);
    return amount + " " + unit.name + (amount.equals("1") ? "" : "s");
  }

  /** Two digits, such as {@code 29,000}, {@code 8 x 10^17} or {@code 10^50}. */
  public static String number(double amount) {
    BigDecimal rounded = BigDecimal.valueOf(amount).round(TWO_DIGITS).stripTrailingZeros();
    if (rounded.doubleValue() >= 1e9) {
      return power(rounded);
    }
    return rounded.doubleValue() < 1000
        ? rounded.toPlainString()
        : String.format(Locale.ROOT, "%,d", rounded.longValue());
  }

  /** Two digits and a power of ten, whatever the size. */
  static String power(BigDecimal amount) {
    BigDecimal rounded = amount.round(TWO_DIGITS);
    int exponent = rounded.precision() - rounded.scale() - 1;
    String mantissa = rounded.movePointLeft(exponent).stripTrailingZeros().toPlainString();
    return (mantissa.equals("1") ? "" : mantissa + " x ") + "10^" + exponent;
  }
}
