package prunelab.reports.folder;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Turns the cells under a header into rows, finding each column by its name. */
final class RowParser {
  /** Longer than any run, and short enough that sums and ratios of times stay finite. */
  static final double LONGEST_MS = 1e15;

  private static final Pattern FRACTION =
      Pattern.compile("\\d{1,30}(\\.\\d+|(\\.\\d+)?[eE]-\\d{1,3})");

  private static final List<Status> STATUSES = List.of(Status.values());
  private static final List<Evidence> EVIDENCE = List.of(Evidence.values());

  private final List<String> header;
  private final List<String> counters;
  private final Map<String, Integer> positions = new HashMap<>();
  private final Supplier<String> where;

  /** Messages start with {@code where}, the file and line of the cells being parsed. */
  RowParser(List<String> header, Collection<String> recorded, Supplier<String> where) {
    this.header = header;
    counters = header.stream().filter(heading -> Cost.isCounter(heading, recorded)).toList();
    this.where = where;
    for (int i = 0; i < header.size(); i++) {
      positions.put(header.get(i), i);
    }
  }

  Row parse(List<String> cells) {
    if (cells.size() != header.size()) {
      throw new BadFolderException(
          where.get()
              + ": expected "
              + header.size()
              + " cells like the header, found "
              + cells.size());
    }
    Function<ResultColumn, Field> at = column -> cell(cells, column.heading());
    String problem = has(ResultColumn.PROBLEM) ? at.apply(ResultColumn.PROBLEM).name() : "results";
    ResultColumn clock = has(ResultColumn.WALL_MS) ? ResultColumn.WALL_MS : ResultColumn.CPU_MS;
    String suite = at.apply(ResultColumn.SUITE).text();
    return new Row(
        suite.isBlank() ? problem : suite,
        problem,
        at.apply(ResultColumn.CONFIG).name(),
        new Origin(
            at.apply(ResultColumn.INSTANCE).name(),
            at.apply(ResultColumn.FAMILY).text(),
            has(ResultColumn.SIZE) ? at.apply(ResultColumn.SIZE).smallCount() : 0,
            at.apply(ResultColumn.PARAMS).text(),
            at.apply(ResultColumn.SEED).optional(Field::seed),
            at.apply(ResultColumn.CASE_ID).text().strip()),
        has(ResultColumn.REPEAT) ? at.apply(ResultColumn.REPEAT).smallCount() : 1,
        at.apply(ResultColumn.STATUS).oneOf(STATUSES, Status::id),
        at.apply(ResultColumn.ANSWER).text(),
        new Cost(
            has(clock) ? at.apply(clock).millis() : Double.NaN,
            at.apply(ResultColumn.CPU_MS).optional(Field::millis),
            at.apply(ResultColumn.READ_MS).optional(Field::millis),
            counts(cells)),
        at.apply(ResultColumn.TIME_LIMIT_MS).optional(Field::millis),
        at.apply(ResultColumn.NODE_LIMIT).optional(Field::count),
        at.apply(ResultColumn.NODES_ESTIMATE)
            .optional(
                cell ->
                    new NodeEstimate(
                        cell.nodes(),
                        at.apply(ResultColumn.NODES_LOW).nodes(),
                        at.apply(ResultColumn.NODES_HIGH).optional(Field::nodes))),
        at.apply(ResultColumn.EVIDENCE).oneOf(EVIDENCE, Evidence::id));
  }

  private boolean has(ResultColumn column) {
    return positions.containsKey(column.heading());
  }

  private Map<String, Number> counts(List<String> cells) {
    Map<String, Number> counts = new HashMap<>();
    for (String counter : counters) {
      Number count = cell(cells, counter).optional(Field::counter);
      if (count != null) {
        counts.put(counter, count);
      }
    }
    return counts;
  }

  /** A column that the file lacks reads as empty. */
  private Field cell(List<String> cells, String heading) {
    Integer position = positions.get(heading);
    return new Field(position == null ? "" : cells.get(position), heading, where);
  }

  private record Field(String content, String heading, Supplier<String> where) {
    <T> @Nullable T optional(Function<Field, T> reading) {
      return content.isBlank() ? null : reading.apply(this);
    }

    String text() {
      return FormulaGuard.undo(content);
    }

    String name() {
      if (content.isBlank()) {
        throw expected("a name");
      }
      return text();
    }

    <T> T oneOf(List<T> values, Function<T, String> id) {
      for (T value : values) {
        if (id.apply(value).equals(content.strip())) {
          return value;
        }
      }
      throw expected(
          values.stream()
              .map(id)
              .filter(name -> !name.isEmpty())
              .collect(Collectors.joining(", ", "one of ", "")));
    }

    long seed() {
      return whole(Long.MIN_VALUE, Long.MAX_VALUE);
    }

    long count() {
      return whole(0, Long.MAX_VALUE);
    }

    /** A spreadsheet's 1.2E+11 has lost digits, where its 1.5E-05 has not. */
    Number counter() {
      String digits = content.strip();
      return FRACTION.matcher(digits).matches()
          ? Cost.count(new BigDecimal(digits))
          : Long.valueOf(count());
    }

    int smallCount() {
      return (int) whole(0, Integer.MAX_VALUE);
    }

    double millis() {
      return decimal("milliseconds such as 12.5", LONGEST_MS);
    }

    double nodes() {
      return decimal("nodes such as 4.38E+66", Double.MAX_VALUE);
    }

    private double decimal(String expectation, double most) {
      try {
        double value = new BigDecimal(content.strip()).doubleValue();
        if (value < 0 || value > most) {
          throw expected(expectation);
        }
        return value;
      } catch (NumberFormatException e) {
        throw expected(expectation);
      }
    }

    /** Takes 12.0, as data frames write it, but not 1.2E+11, which has lost digits. */
    private long whole(long min, long max) {
      String digits = content.strip();
      try {
        long value =
            Long.parseLong(digits, 0, digits.length() - (digits.endsWith(".0") ? 2 : 0), 10);
        if (value < min || value > max) {
          throw expected("a whole number from " + min + " to " + max);
        }
        return value;
      } catch (NumberFormatException e) {
        throw expected("a whole number");
      }
    }

    private BadFolderException expected(String what) {
      return new BadFolderException(
          where.get()
              + ", column "
              + heading
              + ": expected "
              + what
              + ", found \""
              + content
              + "\"");
    }
  }
}
