package prunelab.reports.model;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;

/** A cost of a search: how repeats combine into one value, and how that value is written. */
public enum Measure {
  NODES {

    @Override
    public OptionalDouble of(Outcome outcome) {
      return outcome.nodes() == Run.UNCOUNTED
          ? OptionalDouble.empty()
          : OptionalDouble.of((double) outcome.nodes());
    }

    @Override
    public String format(double nodes) {
      return inUnits(nodes, 0, List.of("", "k", "M", "G", "T", "P", "E"));
    }
  },

  /** Wall time, in milliseconds. */
  TIME {
    @Override
    public OptionalDouble of(Outcome outcome) {
      return OptionalDouble.of(outcome.wallMs());
    }

    @Override
    public String format(double millis) {
      return inUnits(millis, 6, List.of(" ns", " µs", " ms", " s"));
    }
  };

  /** The outcome's repeats as one value, or empty if none of them was measured. */
  public abstract OptionalDouble of(Outcome outcome);

  /** Three digits at most and a unit, such as {@code 1.25M} or {@code 10 µs}. */
  public abstract String format(double value);

  /** The value as a ratio or a logarithm takes it: at least one node, or one nanosecond. */
  public double positive(double value) {
    return Math.max(value, this == NODES ? 1 : 1e-6);
  }

  /** The name in titles and file names. */
  public String id() {
    return name().toLowerCase(Locale.ROOT);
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
