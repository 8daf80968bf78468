package prunelab.reports.drawing;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import prunelab.reports.model.Measure;

/**
 * A scale and its ticks. XChart's own axes cannot hold a zero on a log scale or name a row, so it
 * is given positions on a linear scale.
 *
 * @param scale from a value to its position
 * @param min the least position
 * @param named whether the ticks name rows or columns
 */
public record Axis(
    String title,
    DoubleUnaryOperator scale,
    double min,
    double max,
    List<Tick> ticks,
    boolean named) {
  private static final int MOST_TICKS = 12;
  private static final String LOG_SCALE = " (log scale)";

  /** The ticks within a decade, from fine to coarse. */
  private static final List<List<Double>> MANTISSAS =
      List.of(
          List.of(1.0, 1.2, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0),
          List.of(1.0, 2.0, 5.0),
          List.of(1.0, 3.0));

  /** Sizes that span this factor would crowd at the left of a linear axis. */
  private static final long WIDE_SPAN = 50;

  /** A label at a position. */
  record Tick(double position, String label) {}

  Axis(String title, DoubleUnaryOperator scale, double min, double max, List<Tick> ticks) {
    this(title, scale, min, max, ticks, false);
  }

  /** Whole decades around the values. Zeros get a tick of their own below the rest. */
  public static Axis log(String title, DoubleStream values, DoubleFunction<String> format) {
    double[] all = values.toArray();
    DoubleSummaryStatistics logs =
        DoubleStream.of(all).filter(value -> value > 0).map(Math::log10).summaryStatistics();
    int low = logs.getCount() == 0 ? 0 : (int) Math.floor(logs.getMin());
    int high = Math.max(low + 1, (int) Math.ceil(logs.getMax()));
    int step = 1 + (high - low) / MOST_TICKS;
    double zero = low - 0.7 * step;
    List<Tick> ticks = new ArrayList<>();
    if (logs.getCount() < all.length) {
      ticks.add(new Tick(zero, "0"));
    }
    for (int decade = low; decade <= high; decade += step) {
      ticks.add(new Tick(decade, format.apply(Math.pow(10, decade))));
    }
    return new Axis(
        title + LOG_SCALE,
        value -> value > 0 ? Math.log10(value) : zero,
        ticks.get(0).position(),
        high,
        ticks);
  }

  /** A log scale that fits positive values closely, with ticks between the decades if they fit. */
  public static Axis snug(String title, double least, double most, DoubleFunction<String> format) {
    for (List<Double> mantissas : MANTISSAS) {
      NavigableSet<Double> round = new TreeSet<>();
      for (int decade = (int) Math.log10(least) - 2; decade < Math.log10(most) + 2; decade++) {
        for (double mantissa : mantissas) {
          round.add(BigDecimal.valueOf(mantissa).scaleByPowerOfTen(decade).doubleValue());
        }
      }
      double low = round.headSet(least, least < most).last();
      double high = round.tailSet(most, least < most).first();
      List<Tick> ticks =
          round.subSet(low, true, high, true).stream()
              .map(value -> new Tick(Math.log10(value), format.apply(value)))
              .toList();
      if (ticks.size() <= MOST_TICKS) {
        return new Axis(title + LOG_SCALE, Math::log10, Math.log10(low), Math.log10(high), ticks);
      }
    }
    return log(title, DoubleStream.of(least, most), format);
  }

  /** A linear scale from {@code min} to a larger {@code max}, with ticks at round whole numbers. */
  public static Axis whole(String title, long min, long max) {
    long step = 1;
    for (int i = 0; (max - min) / step > MOST_TICKS; i++) {
      step = i % 3 == 1 ? step / 2 * 5 : step * 2; // 1, 2, 5, 10, 20...
    }
    List<Tick> ticks = new ArrayList<>();
    for (long value = (min + step - 1) / step * step; value <= max; value += step) {
      ticks.add(new Tick((double) value, Long.toString(value)));
    }
    return new Axis(title, value -> value, (double) min, (double) max, ticks);
  }

  /** An axis for two or more ascending sizes, which are its ticks unless they would crowd. */
  public static Axis sizes(String title, int[] sizes) {
    int min = sizes[0];
    int max = sizes[sizes.length - 1];
    Axis round =
        max >= WIDE_SPAN * Math.max(1, min)
            ? log(title, DoubleStream.of(min, max), Measure.NODES::format)
            : whole(title, min, max);
    List<Tick> ticks =
        IntStream.of(sizes)
            .mapToObj(size -> new Tick(round.position(size), Integer.toString(size)))
            .toList();
    double room = (round.max - round.min) / MOST_TICKS;
    boolean crowded =
        IntStream.range(1, ticks.size())
            .anyMatch(i -> ticks.get(i).position - ticks.get(i - 1).position < room);
    return crowded ? round : new Axis(round.title, round.scale, round.min, round.max, ticks);
  }

  /** Named rows, from the top down. A row's value is its index. */
  public static Axis rows(List<String> names) {
    List<Tick> ticks =
        IntStream.range(0, names.size()).mapToObj(i -> new Tick(-i, names.get(i))).toList();
    return new Axis("", row -> -row, 0.5 - names.size(), 0.5, ticks, true);
  }

  /** Named columns, from the left. A column's value is its index. */
  public static Axis columns(List<String> names) {
    List<Tick> ticks =
        IntStream.range(0, names.size()).mapToObj(i -> new Tick(i, names.get(i))).toList();
    return new Axis("", column -> column, -0.5, names.size() - 0.5, ticks, true);
  }

  /** Two or more values, evenly spaced from edge to edge. A value's place is its index. */
  public static Axis steps(String title, List<String> values) {
    int stride = 1 + (values.size() - 1) / MOST_TICKS;
    List<Tick> ticks = IntStream.iterate(0, i -> i < values.size(), i -> i + stride).mapToObj(i -> new Tick(i, values.get(i))).toList();
    return new Axis(title, index -> index, 0, values.size() - 1, ticks);
  }

  public Axis titled(String newTitle) {
    return new Axis(newTitle, scale, min, max, ticks, named);
  }

  /** This axis with one more tick past its end, which is the place of infinity. */
  public Axis withEdge(String label) {
    double edge = max + (max - min) / 8;
    List<Tick> all = Stream.concat(ticks.stream(), Stream.of(new Tick(edge, label))).toList();
    return new Axis(title, value -> Math.min(edge, position(value)), min, edge, all);
  }

  double position(double value) {
    return scale.applyAsDouble(value);
  }
}
