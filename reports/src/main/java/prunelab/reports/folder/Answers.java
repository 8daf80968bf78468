package prunelab.reports.folder;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares answers, also those that a spreadsheet or a data frame has saved again. */
public final class Answers {
  private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?([eE][-+]?\\d{1,3})?");

  /** A spreadsheet shows so many digits of a number from 10^11 on, and saves what it shows. */
  private static final int DIGITS_SHOWN = 6;

  private static final BigDecimal LEAST_SHORTENED = new BigDecimal("1e11");

  /** It holds no more digits than this, and pads the rest with zeros. */
  private static final int DIGITS_HELD = 15;

  /** For a suite that names none. */
  public static final double USUAL_TOLERANCE = 1e-9;

  private static final Pattern PRINTED_NUMBER =
      Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,3})?");
  private static final Pattern WHOLE = Pattern.compile("[-+]?\\d+(\\.0*)?");

  /** A string of bits or of hexadecimal digits, whose leading zero counts. */
  private static final Pattern PADDED = Pattern.compile("0[\\deE].*");

  private Answers() {}

  /**
   * Word by word, with numbers as numbers.
   *
   * @param tolerance relative or absolute, whichever allows more; null for the usual one, which is
   *     absolute only beside a zero, and under which whole numbers must still be equal
   */
  public static boolean same(String one, String other, @Nullable Double tolerance) {
    if (one.equals(other)) {
      return true;
    }
    String[] words = one.split(" ", -1);
    String[] others = other.split(" ", -1);
    return words.length == others.length
        && IntStream.range(0, words.length).allMatch(i -> sameWord(words[i], others[i], tolerance));
  }

  /** Whether a program may have meant the word as a number. */
  public static boolean isNumber(String word) {
    return PRINTED_NUMBER.matcher(word).matches();
  }

  private static boolean sameWord(String one, String other, @Nullable Double tolerance) {
    if (one.equals(other)
        || Stream.of(one, other)
            .anyMatch(
                word -> !isNumber(word) || (tolerance == null && PADDED.matcher(word).matches()))) {
      return one.equals(other);
    }
    boolean exact =
        tolerance == null && WHOLE.matcher(one).matches() && WHOLE.matcher(other).matches();
    BigDecimal first = new BigDecimal(one);
    BigDecimal second = new BigDecimal(other);
    BigDecimal allowed =
        first
            .abs()
            .max(second.abs())
            .max(
                tolerance == null && first.signum() * second.signum() != 0
                    ? BigDecimal.ZERO
                    : BigDecimal.ONE)
            .multiply(
                BigDecimal.valueOf(exact ? 0 : requireNonNullElse(tolerance, USUAL_TOLERANCE)));
    return first.subtract(second).abs().compareTo(allowed) <= 0;
  }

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
