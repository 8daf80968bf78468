package prunelab.reports.sweep;

import prunelab.reports.drawing.Axis;
import java.util.stream.Collectors;
import prunelab.reports.drawing.Figure;
import java.util.function.Function;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import prunelab.reports.folder.Origin;
import prunelab.reports.text.Plural;
import java.util.SortedMap;
import prunelab.reports.model.SuiteResults;
import java.util.function.ToDoubleFunction;
/**
 * A parameter that has several values within a family.
 *
 * @param pooled whatever else varies there
 */
record SweptParam(String family, SuiteResults part, Dimension dimension, List<String> pooled) {
  /** A figure for each one of the suite, by the words that tell them apart. */
  static Map<String, Figure> draw(SuiteResults suite, Function<SweptParam, Optional<Figure>> drawing) {
    Map<String, Figure> figures = new LinkedHashMap<>();
    SortedMap<String, SuiteResults> families = suite.split(Origin::family);
    families.forEach(
        (family, part) -> {
          List<Dimension> varying = Dimension.varying(part.origins());
          for (Dimension param : varying.stream().filter(Dimension::isParam).toList()) {
            List<String> others = varying.stream().filter(other -> !other.equals(param)).map(Dimension::name).toList();
            drawing.apply(new SweptParam(family, part, param, others))
                .ifPresent(figure -> figures.put(param.name() + (families.size() > 1 ? " " + family : ""), figure));
          }
        });
    return figures;
  }

  String title(String what) {
    return part.name() + ": " + what + " by " + dimension.name() + (family.isEmpty() ? "" : ", " + family);
  }

  Axis axis() {
    return Axis.steps(dimension.name(), dimension.values());
  }

  /** An instance's place on the axis, or NaN if it lacks the parameter. */
  ToDoubleFunction<Origin> places() {
    Map<Dimension.Setting, Integer> known = new HashMap<>();
    return origin -> {
      int index = known.computeIfAbsent(Dimension.Setting.of(origin), dimension::indexOf);
      return index < 0 ? Double.NaN : index;
    };
  }

  /** Such as {@code 20 instances, pooled over size}. */
  String instancesOfAPoint() {
    ToDoubleFunction<Origin> places = places();
    var counts = part.origins().stream().collect(Collectors.groupingBy(places::applyAsDouble, Collectors.counting())).values().stream().mapToLong(Long::longValue).summaryStatistics();
    return (counts.getMin() < counts.getMax() ? counts.getMin() + " to " : "")
        + Plural.of(counts.getMax(), "instance")
        + (pooled.isEmpty() ? "" : ", pooled over " + String.join(", ", pooled));
  }
}
