package prunelab.harness.spec;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import prunelab.input.BadInputException;
import prunelab.reports.folder.Shard;

/**
 * Numbers as people type them in options: {@code 1e7}, {@code 260ms}, {@code 1g}, {@code 16..64:8}.
 */
public final class Units {
  private static final Pattern QUANTITY =
      Pattern.compile("(\\d+(?:\\.\\d+)?(?:e\\d{1,2})?) ?([a-z]*)");
  private static final Pattern RANGE = Pattern.compile("(.+?)\\.\\.([^:]+)(?::(.+))?");
  private static final int LONGEST_LIST = 1_000_000;

  private static final Pattern NUMBER =
      Pattern.compile("-?\\d{1,30}(\\.\\d{1,30})?([eE]\\d{1,2})?");

  private Units() {}

  public static int count(String text, int most) {
    return (int) whole(text, 1, most);
  }

  public static long whole(String text) {
    return whole(text, 0, Long.MAX_VALUE);
  }

  public static double amount(String text) {
    if (!NUMBER.matcher(text).matches() || text.startsWith("-")) {
      throw new BadInputException("expected a number from 0 up, found '" + text + "'");
    }
    return Double.parseDouble(text);
  }

  public static double effort(String text) {
    double effort = amount(text);
    if (effort < 0.01 || effort > 100) {
      throw new BadInputException("expected a number from 0.01 to 100, found '" + text + "'");
    }
    return effort;
  }

  /** As a share: 0.05 for {@code 5%}. */
  public static double percent(String text) {
    String number = text.strip().replaceFirst(" ?%$", "");
    if (!text.strip().endsWith("%") || amount(number) == 0) {
      throw new BadInputException(
          "expected a percentage above 0 with its sign, such as 5%, found '" + text + "'");
    }
    return amount(number) / 100;
  }

  public static Shard shard(String text) {
    String[] numbers = text.split("/", -1);
    if (numbers.length != 2) {
      throw new BadInputException("expected I/N, such as 1/4, found '" + text + "'");
    }
    int count = count(numbers[1], LONGEST_LIST);
    return new Shard(count(numbers[0], count), count);
  }

  public static Duration time(String text) {
    Map<String, Long> units =
        Map.of(
            "us",
            1_000L,
            "ms",
            1_000_000L,
            "s",
            1_000_000_000L,
            "m",
            60_000_000_000L,
            "min",
            60_000_000_000L,
            "h",
            3_600_000_000_000L);
    return Duration.ofNanos(
        quantity(
            text,
            units,
            1_000,
            Duration.ofDays(365).toNanos(),
            "a time with its unit, such as 260ms, 2s, 5m or 1h"));
  }

  public static long bytes(String text) {
    Map<String, Long> units = Map.of("m", 1L << 20, "mb", 1L << 20, "g", 1L << 30, "gb", 1L << 30);
    return quantity(
        text, units, 16L << 20, 1L << 40, "a size from 16m to 1024g, such as 512m or 2g");
  }

  /**
   * Reads numbers and ranges, such as {@code 8,16..64:8}; {@code option} names them in a message.
   */
  static List<BigDecimal> list(String option, String text) {
    Set<BigDecimal> values = new LinkedHashSet<>();
    for (String item : text.split(",", -1)) {
      Matcher range = RANGE.matcher(item);
      boolean isRange = range.matches();
      BigDecimal first = one(option, isRange ? range.group(1) : item);
      BigDecimal last = isRange ? one(option, range.group(2)) : first;
      BigDecimal step =
          isRange && range.group(3) != null ? one(option, range.group(3)) : BigDecimal.ONE;
      if (last.compareTo(first) < 0 || step.signum() <= 0) {
        throw new BadInputException(
            option + ": expected a range that rises, such as 16..64:8, found '" + item + "'");
      }
      if (last.subtract(first).divideToIntegralValue(step).doubleValue()
          >= LONGEST_LIST - values.size()) {
        throw new BadInputException(
            option + ": expected at most " + LONGEST_LIST + " values in '" + text + "'");
      }
      for (BigDecimal value = first; value.compareTo(last) <= 0; value = value.add(step)) {
        values.add(value.stripTrailingZeros());
      }
    }
    return List.copyOf(values);
  }

  /** Reads the list of {@code --size}. */
  public static List<Integer> sizes(String text) {
    List<BigDecimal> sizes = list("--size", text);
    try {
      return sizes.stream()
          .map(size -> (int) whole(size.toPlainString(), 0, Integer.MAX_VALUE))
          .toList();
    } catch (BadInputException fault) {
      throw new BadInputException("--size: " + fault.getMessage());
    }
  }

  /** Reads one number; {@code option} names it in a message. */
  static BigDecimal one(String option, String text) {
    if (!NUMBER.matcher(text.strip()).matches()) {
      throw new BadInputException(option + ": expected a number, found '" + text + "'");
    }
    return new BigDecimal(text.strip());
  }

  private static long whole(String text, long min, long max) {
    return quantity(text, Map.of("", 1L), min, max, "a whole number from " + min + " to " + max);
  }

  private static long quantity(
      String text, Map<String, Long> units, long min, long max, String expected) {
    Matcher parts = QUANTITY.matcher(text.strip().toLowerCase(Locale.ROOT));
    Long unit = parts.matches() ? units.get(parts.group(2)) : null;
    if (unit != null) {
      BigDecimal value = new BigDecimal(parts.group(1)).multiply(BigDecimal.valueOf(unit));
      boolean exact = unit > 1 || value.stripTrailingZeros().scale() <= 0;
      if (exact
          && value.compareTo(BigDecimal.valueOf(min)) >= 0
          && value.compareTo(BigDecimal.valueOf(max)) <= 0) {
        return value.longValue();
      }
    }
    throw new BadInputException("expected " + expected + ", found '" + text + "'");
  }
}
