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
    if (number.abs().compareTo(LEAST_SHORTENED) < 0) {
      return number.compareTo(exact) == 0;
    }
    boolean shortened = saved.contains("E") || saved.contains("e");
    int digits =
        shortened ? Math.min(DIGITS_HELD, Math.max(DIGITS_SHOWN, number.precision())) : DIGITS_HELD;
    BigDecimal lastDigit =
        BigDecimal.ONE.scaleByPowerOfTen(number.precision() - number.scale() - digits);
    return shortened || number.precision() <= DIGITS_HELD
        ? number.subtract(exact).abs().compareTo(lastDigit) < 0
        : number.compareTo(exact) == 0;
  }
}
