package prunelab.harness.cli;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;
import prunelab.input.BadInputException;
import prunelab.reports.folder.Shard;

/**
 * Numbers as people type them in options: {@code 1e7}, {@code 260ms}, {@code 1g}, {@code 16..64:8}.
 */
final class Units {
  private static final Pattern QUANTITY =
      Pattern.compile("(\\d+(?:\\.\\d+)?(?:e\\d{1,2})?) ?([a-z]*)");
  private static final Pattern RANGE = Pattern.compile("(.+?)\\.\\.([^:]+)(?::(.+))?");
  private static final int LONGEST_LIST = 1_000_000;
  private static final int MOST_JOBS = 1024;

  private Units() {}

  static final class Count implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      return (int) whole(text, 1, Integer.MAX_VALUE);
    }
  }

  static final class JobCount implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      return (int) whole(text, 1, MOST_JOBS);
    }
  }

  static final class Whole implements ITypeConverter<Long> {
    @Override
    public Long convert(String text) {
      return whole(text, 0, Long.MAX_VALUE);
    }
  }

  static final class Part implements ITypeConverter<Shard> {
    @Override
    public Shard convert(String text) {
      String[] numbers = text.split("/", -1);
      if (numbers.length != 2) {
        throw new TypeConversionException("expected I/N, such as 1/4, found '" + text + "'");
      }
      int count = (int) whole(numbers[1], 1, LONGEST_LIST);
      return new Shard((int) whole(numbers[0], 1, count), count);
    }
  }

  static final class Time implements ITypeConverter<Duration> {
    @Override
    public Duration convert(String text) {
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
  }

  static final class Bytes implements ITypeConverter<Long> {
    @Override
    public Long convert(String text) {
      Map<String, Long> units =
          Map.of("m", 1L << 20, "mb", 1L << 20, "g", 1L << 30, "gb", 1L << 30);
      return quantity(
          text, units, 16L << 20, 1L << 40, "a size from 16m to 1024g, such as 512m or 2g");
    }
  }

  /**
   * Reads numbers and ranges, such as {@code 8,16..64:8}; {@code option} names them in a message.
   */
  static List<Long> list(String option, String text, long max) {
    Set<Long> values = new LinkedHashSet<>();
    try {
      for (String item : text.split(",", -1)) {
        Matcher range = RANGE.matcher(item);
        boolean isRange = range.matches();
        long first = whole(isRange ? range.group(1) : item, 0, max);
        long last = isRange ? whole(range.group(2), first, max) : first;
        long step = isRange && range.group(3) != null ? whole(range.group(3), 1, max) : 1;
        if ((last - first) / step >= LONGEST_LIST - values.size()) {
          throw new TypeConversionException(
              "expected at most " + LONGEST_LIST + " values in '" + text + "'");
        }
        LongStream.rangeClosed(0, (last - first) / step).forEach(i -> values.add(first + i * step));
      }
    } catch (TypeConversionException fault) {
      throw new BadInputException(option + ": " + fault.getMessage());
    }
    return List.copyOf(values);
  }

  /** Reads one number; {@code option} names it in a message. */
  static long one(String option, String text) {
    List<Long> values = list(option, text, Long.MAX_VALUE);
    if (values.size() != 1) {
      throw new BadInputException(option + ": expected one number, found '" + text + "'");
    }
    return values.get(0);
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
    throw new TypeConversionException("expected " + expected + ", found '" + text + "'");
  }
}
