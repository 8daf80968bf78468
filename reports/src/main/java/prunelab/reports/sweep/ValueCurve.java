package prunelab.reports.sweep;

import java.awt.BasicStroke;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import prunelab.reports.drawing.Axis;
import prunelab.reports.drawing.Dot;
import prunelab.reports.drawing.Figure;
import prunelab.reports.drawing.Palette;
import prunelab.reports.drawing.Plot;
import prunelab.reports.drawing.ShapeMarker;
import prunelab.reports.folder.Suite;
import prunelab.reports.model.Measure;
import prunelab.reports.stats.Speedup;
import prunelab.reports.text.Factors;

/** The speed-up against the values of a switch, for configs that differ in nothing else. */
final class ValueCurve implements ChartKind {
  @Override
  public String id() {
    return "values";
  }

  @Override
  public Map<String, Figure> draw(Summary summary, Measure measure, Palette palette) {
    Map<String, Figure> figures = new LinkedHashMap<>();
    for (String name : values(summary, summary.lines().get(0)).keySet()) {
      Map<Object, SortedMap<String, Summary.Line>> curves = new LinkedHashMap<>();
      for (Summary.Line line : summary.lines()) {
        Map<String, String> others = new HashMap<>(values(summary, line));
        Optional.ofNullable(others.remove(name))
            .ifPresent(
                value ->
                    curves
                        .computeIfAbsent(
                            List.of(
                                others,
                                summary.rules(line.config()).stream()
                                    .filter(rule -> !rule.equals(name))
                                    .toList()),
                            first -> new TreeMap<>(Dimension.BY_NUMBER))
                        .putIfAbsent(value, line));
      }
      curves.values().removeIf(curve -> curve.size() < 2);
      if (!curves.isEmpty()) {
        figures.put(name, figure(summary, name, List.copyOf(curves.values()), measure));
      }
    }
    return figures;
  }

  private static Map<String, String> values(Summary summary, Summary.Line line) {
    return summary
        .plan()
        .flatMap(plan -> plan.config(line.config().name()))
        .map(Suite.Config::values)
        .orElse(Map.of());
  }

  private static Figure figure(
      Summary summary, String name, List<SortedMap<String, Summary.Line>> curves, Measure measure) {
    List<String> values =
        curves.stream()
            .flatMap(curve -> curve.keySet().stream())
            .distinct()
            .sorted(Dimension.BY_NUMBER)
            .toList();
    List<Speedup> speedups =
        curves.stream()
            .flatMap(curve -> curve.values().stream())
            .flatMap(line -> Stream.ofNullable(line.speedups().get(measure)))
            .filter(Speedup::isKnown)
            .toList();
    DoubleSummaryStatistics range =
        DoubleStream.concat(
                DoubleStream.of(1),
                speedups.stream()
                    .map(speedup -> Dot.of(speedup, Palette.BLUE))
                    .flatMapToDouble(dot -> DoubleStream.of(dot.value(), dot.low(), dot.high())))
            .filter(Double::isFinite)
            .summaryStatistics();
    Plot plot =
        new Plot(
            Axis.steps(name, values),
            Axis.snug(
                "Speed-up in " + measure.label(), range.getMin(), range.getMax(), Factors::brief));
    for (int rank = 0; rank < curves.size(); rank++) {
      Palette.Look look = Palette.ofRank(rank + 5);
      List<Plot.Point> points = new ArrayList<>();
      curves
          .get(rank)
          .forEach(
              (value, line) ->
                  Optional.ofNullable(line.speedups().get(measure))
                      .filter(Speedup::isKnown)
                      .map(speedup -> Dot.of(speedup, look.colour()))
                      .or(
                          () ->
                              Optional.of(Dot.bare(1, look.colour(), ShapeMarker.DOT))
                                  .filter(dot -> summary.isBaseline(line)))
                      .ifPresent(
                          dot -> {
                            int place = values.indexOf(value);
                            points.add(new Plot.Point(place, dot.value()));
                            if (dot.low() < dot.high()) {
                              plot.line(
                                  List.of(
                                      new Plot.Point(place, dot.low()),
                                      new Plot.Point(place, dot.high())),
                                  look.colour(),
                                  new BasicStroke(4));
                            }
                            plot.marks(
                                List.of(new Plot.Point(place, dot.value())),
                                look.colour(),
                                dot.marker());
                          }));
      plot.line(points, look.colour(), new BasicStroke(1.5f));
      if (curves.size() > 1) {
        plot.key(
            curves
                .get(rank)
                .values()
                .iterator()
                .next()
                .config()
                .name()
                .replaceFirst("\\+" + Pattern.quote(name) + "=[^+]*", ""),
            look);
      }
    }
    return new Figure(
            summary.suite().name() + ": speed-up in " + measure.id() + " by " + name,
            List.of(
                "Over "
                    + summary.baseline().name()
                    + ", with 95% intervals. Higher is better. The values are drawn evenly spaced."),
            plot)
        .withNotes(
            Dot.explain(speedups, SpeedupNotes.NO_BAR).stream()
                .map(note -> note.replace("where it points", "beyond it"))
                .toList());
  }
}
