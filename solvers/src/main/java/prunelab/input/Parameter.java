package prunelab.input;

import java.math.BigDecimal;

/**
 * A named number that users may set: an option of a problem or a parameter of a family.
 *
 * @param decimals the digits after the point; the three numbers count units of the last of them
 */
public record Parameter(
    String name, long byDefault, long min, long max, String summary, int decimals) {
  private static final int DECIMALS = 6;

  /** A whole number. */
  public Parameter(String name, long byDefault, long min, long max, String summary) {
    this(name, byDefault, min, max, summary, 0);
  }

  /**
   * A number such as 4.26, with up to six digits after the point. {@link Settings#getDouble} reads
   * it.
   */
  public static Parameter decimal(
      String name, double byDefault, double min, double max, String summary) {
    double unit = Math.pow(10, DECIMALS);
    return new Parameter(
        name,
        Math.round(byDefault * unit),
        Math.round(min * unit),
        Math.round(max * unit),
        summary,
        DECIMALS);
  }

  /** So many units as the number that users see. */
  public BigDecimal number(long units) {
    BigDecimal number = BigDecimal.valueOf(units, decimals).stripTrailingZeros();
    return number.setScale(Math.max(0, number.scale()));
  }
}
