package prunelab.reports.model;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.OptionalDouble;
import prunelab.reports.folder.Cost;
import prunelab.reports.text.Magnitudes;

/**
 * What is measured: time, or a counter of the rows.
 *
 * @param id the name in titles and file names: {@code time}, {@code memory}, or a counter's own
 */
public record Measure(String id) {
  /** CPU time, in milliseconds. */
  public static final Measure TIME = new Measure("time");

  public static final Measure NODES = new Measure(Cost.NODES);

  /** The peak, in bytes. */
  public static final Measure MEMORY = new Measure("memory");

  private static final double LONGEST_IN_SECONDS_MS = 1e6;
  private static final double MOST_IN_UNITS = 1e15;

  /** The measure of a column of counts. */
  public static Measure ofCounter(String counter) {
    return counter.equals(Cost.PEAK_BYTES) ? MEMORY : new Measure(counter);
  }

  public boolean isTime() {
    return equals(TIME);
  }

  /** The outcome's repeats as one value, or empty if none of them was measured. */
  public OptionalDouble of(Outcome outcome) {
    return isTime() ? OptionalDouble.of(outcome.timeMs()) : outcome.counts().of(this);
  }

  public OptionalDouble of(Repeat repeat) {
    return isTime() ? OptionalDouble.of(repeat.chargedMs()) : repeat.counts().of(this);
  }

  /** The name on an axis or over a column. */
  public String label() {
    return isTime() ? "CPU time" : id;
  }

  /** Three digits at most and a unit, such as {@code 1.25M}, {@code 10 µs} or {@code 3.5 MB}. */
  public String format(double value) {
    if (isTime()) {
      return value >= LONGEST_IN_SECONDS_MS
          ? Magnitudes.time(value)
          : inUnits(value, 6, List.of(" ns", " µs", " ms", " s"));
    }
    return equals(MEMORY)
        ? inUnits(value, 0, List.of(" B", " kB", " MB", " GB", " TB"))
        : value >= MOST_IN_UNITS
            ? Magnitudes.number(value)
            : inUnits(value, 0, List.of("", "k", "M", "G", "T"));
  }

  /** Units are a thousand apart, and 10 to the {@code shift} of the first make a value of 1. */
  private static String inUnits(double value, int shift, List<String> units) {
    BigDecimal amount = BigDecimal.valueOf(value).round(new MathContext(3)).movePointRight(shift);
    int unit = 0;
    for (; unit < units.size() - 1 && amount.doubleValue() >= 1000; unit++) {
      amount = amount.movePointLeft(3);
    }
    return amount.stripTrailingZeros().toPlainString() + units.get(unit);
  }
}
