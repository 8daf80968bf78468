package prunelab.reports.model;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import prunelab.reports.folder.Cost;

/** The counters of a run that can be measures, in a fraction of the room that a map would take. */
public final class Counts {
  /** A million rows have only a few sets of counters, so each set is kept once. */
  private static final Map<List<Measure>, List<Measure>> SHARED = new ConcurrentHashMap<>();

  private final List<Measure> measures;
  private final double[] values;

  private Counts(Map<Measure, Double> counts) {
    List<Measure> sorted = new ArrayList<>(counts.keySet());
    sorted.sort(Comparator.comparing(Measure::id));
    measures = SHARED.computeIfAbsent(sorted, List::copyOf);
    values = new double[sorted.size()];
    Arrays.setAll(values, i -> requireNonNull(counts.get(sorted.get(i))));
  }

  /** From a row's counters. A technique's cuts are no cost, and are left out. */
  public static Counts from(Map<String, ? extends Number> counters) {
    Map<Measure, Double> counts = new HashMap<>();
    counters.forEach(
        (counter, count) -> {
          if (!counter.startsWith(Cost.CUTS)) {
            counts.put(Measure.ofCounter(counter), count.doubleValue());
          }
        });
    return new Counts(counts);
  }

  static Counts ofNodes(double nodes) {
    return new Counts(Map.of(Measure.NODES, nodes));
  }

  List<Measure> measures() {
    return measures;
  }

  /** Empty where nobody counted it. */
  OptionalDouble of(Measure measure) {
    int index = measures.indexOf(measure);
    return index < 0 ? OptionalDouble.empty() : OptionalDouble.of(values[index]);
  }

  /**
   * One value for each counter, from the ascending values of the runs that have it. NaN leaves it
   * out.
   */
  static Counts merged(List<Counts> runs, ToDoubleFunction<double[]> middle) {
    if (runs.stream().allMatch(runs.get(0)::equals)) {
      return runs.get(0);
    }
    Map<Measure, Double> medians = new HashMap<>();
    runs.stream()
        .flatMap(run -> run.measures.stream())
        .distinct()
        .forEach(
            measure ->
                medians.put(
                    measure,
                    middle.applyAsDouble(
                        runs.stream()
                            .flatMapToDouble(run -> run.of(measure).stream())
                            .sorted()
                            .toArray())));
    medians.values().removeIf(value -> value.isNaN());
    return new Counts(medians);
  }

  private Map<Measure, Double> toMap() {
    Map<Measure, Double> counts = new LinkedHashMap<>();
    for (int i = 0; i < values.length; i++) {
      counts.put(measures.get(i), values[i]);
    }
    return counts;
  }

  @Override
  public boolean equals(@Nullable Object object) {
    return object instanceof Counts other
        && measures.equals(other.measures)
        && Arrays.equals(values, other.values);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(values);
  }

  @Override
  public String toString() {
    return toMap().toString();
  }
}
