package prunelab.problems.egyptian;

import java.math.BigInteger;

/**
 * The part of a fraction that is still to be covered. It is exact: in two {@code long}s while they
 * suffice, and in big integers beyond. It is mutable, so that the usual case allocates nothing.
 */
final class Remainder {
  private long top;
  private long bottom;
  private boolean wide;
  private BigInteger wideTop = BigInteger.ZERO;
  private BigInteger wideBottom = BigInteger.ONE;

  void set(long numerator, long denominator) {
    top = numerator;
    bottom = denominator;
    wide = false;
  }

  /** Becomes {@code whole - 1/term}. */
  void setToDifference(Remainder whole, long term) {
    long product = whole.bottom * term;
    // The numerator is below the denominator, so its product fits if this one does.
    if (!whole.wide && Math.multiplyHigh(whole.bottom, term) == 0 && product > 0) {
      set(whole.top * term - whole.bottom, product);
    } else {
      BigInteger factor = BigInteger.valueOf(term);
      wideTop = whole.numerator().multiply(factor).subtract(whole.denominator());
      wideBottom = whole.denominator().multiply(factor);
      wide = true;
    }
  }

  /** Brings a positive fraction into lowest terms. */
  void reduce() {
    if (!wide) {
      long common = Divisors.gcd(top, bottom);
      set(top / common, bottom / common);
      return;
    }
    BigInteger common = wideTop.gcd(wideBottom);
    wideTop = wideTop.divide(common);
    wideBottom = wideBottom.divide(common);
    if (wideBottom.bitLength() < Long.SIZE) {
      set(wideTop.longValue(), wideBottom.longValue());
    }
  }

  boolean isPositive() {
    return wide ? wideTop.signum() > 0 : top > 0;
  }

  /** Whether a positive fraction is one over a whole number. */
  boolean isUnit() {
    return wide ? wideBottom.mod(wideTop).signum() == 0 : bottom % top == 0;
  }

  /**
   * The whole part of {@code factor} over this fraction, or the largest {@code long} if that is
   * less.
   */
  long inverseTimes(int factor) {
    if (!wide && Math.multiplyHigh(bottom, factor) == 0 && bottom * factor > 0) {
      return bottom * factor / top;
    }
    BigInteger quotient = denominator().multiply(BigInteger.valueOf(factor)).divide(numerator());
    return quotient.bitLength() < Long.SIZE ? quotient.longValue() : Long.MAX_VALUE;
  }

  BigInteger numerator() {
    return wide ? wideTop : BigInteger.valueOf(top);
  }

  BigInteger denominator() {
    return wide ? wideBottom : BigInteger.valueOf(bottom);
  }
}
