package prunelab.reports.folder;

import java.math.BigDecimal;
import java.util.regex.Pattern;

/** Compares answers that a spreadsheet or a data frame may have saved again. */
public final class Answers {
  private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?([eE][-+]?\\d{1,3})?");

  /** A spreadsheet shows so many digits of a number from 10^11 on, and saves what it shows. */
  private static final int DIGITS_SHOWN = 6;

  private static final BigDecimal LEAST_SHORTENED = new BigDecimal("1e11");

  /** It holds no more digits than this, and pads the rest with zeros. */
  private static final int DIGITS_HELD = 15;

  private Answers() {}

  /** Whether both may be the same answer: {@code 98.0} is 98, and {@code 1.23457E+11} a range. */
  public static boolean mayBeEqual(String one, String other) {
    return one.equals(other)
        || (NUMBER.matcher(one).matches()
            && NUMBER.matcher(other).matches()
            && (mayComeFrom(one, new BigDecimal(other))
                || mayComeFrom(other, new BigDecimal(one))));
  }

  private static boolean mayComeFrom(String saved, BigDecimal exact) {
    BigDecimal number = new BigDecimal(saved).stripTrailingZeros();
    BigDecimal error = number.subtract(exact).abs();
    if (error.signum() == 0 || number.abs().compareTo(LEAST_SHORTENED) < 0) {
      return error.signum() == 0;
    }
    boolean hasExponent = saved.contains("E") || saved.contains("e");
    if (hasExponent && number.precision() < DIGITS_HELD) {
      BigDecimal lastShown = unitOfDigit(number, Math.max(DIGITS_SHOWN, number.precision()));
      return error.add(error).compareTo(lastShown) <= 0;
    }
    boolean wasFloatingPoint =
        hasExponent || saved.endsWith(".0") || number.precision() <= DIGITS_HELD;
    return wasFloatingPoint && error.compareTo(unitOfDigit(number, DIGITS_HELD)) < 0;
  }

  /** What a 1 is worth as the number's digit in that place, counted from the left. */
  private static BigDecimal unitOfDigit(BigDecimal number, int place) {
    return BigDecimal.ONE.scaleByPowerOfTen(number.precision() - number.scale() - place);
  }
}
