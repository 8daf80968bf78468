package prunelab.reports.charts;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import prunelab.reports.charts.Plot.Point;
import prunelab.reports.folder.Origin;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Sample;
import prunelab.reports.model.SuiteResults;

/** The median against the size: a chart for each family and parameters, a line for each config. */
final class Scaling implements ChartKind {
  /** A config's median at one size, and whether a limit stopped any run behind it. */
  private record Step(int size, double median, boolean anyStopped) {}

  private record Curve(ConfigResults config, List<Step> steps) {
    List<Point> points(Predicate<Step> wanted) {
      return steps.stream()
          .filter(wanted)
          .map(step -> new Point(step.size(), step.median()))
          .toList();
    }
  }

  @Override
  public String id() {
    return "scaling";
  }

  @Override
  public Map<String, Figure> draw(SuiteResults suite, Measure measure, Palette palette) {
    Map<String, SuiteResults> parts =
        suite.split(origin -> (origin.family() + " " + origin.params()).strip());
    Map<String, Figure> figures = new LinkedHashMap<>();
    parts.forEach(
        (family, part) ->
            figure(part, family, measure, palette)
                .ifPresent(figure -> figures.put(parts.size() > 1 ? family : "", figure)));
    return figures;
  }

  private static Optional<Figure> figure(
      SuiteResults part, String family, Measure measure, Palette palette) {
    List<Curve> curves = part.configs().stream().map(config -> curve(config, measure)).toList();
    List<Step> steps = curves.stream().flatMap(curve -> curve.steps().stream()).toList();
    int[] sizes = part.origins().stream().mapToInt(Origin::size).distinct().sorted().toArray();
    if (steps.isEmpty() || sizes.length < 2) {
      return Optional.empty();
    }
    DoubleStream medians = steps.stream().mapToDouble(Step::median);
    Plot plot =
        new Plot(
            Axis.sizes("Size", sizes),
            Axis.log(Labels.axis(measure) + ", median", medians, measure::format));
    curves.forEach(curve -> drawCurve(plot, curve, palette.of(curve.config().name())));

    List<String> notes =
        new ArrayList<>(List.of("Each point is the median over the instances of a size."));
    if (steps.stream().anyMatch(Step::anyStopped)) {
      notes.add(
          "Hollow triangle: a limit stopped some of its runs, so the true median is at least this."
              + " A line that flattens there shows the limit.");
    }
    String title = part.name() + ": " + measure.id() + " by size";
    return Optional.of(new Figure(family.isEmpty() ? title : title + ", " + family, notes, plot));
  }

  private static Curve curve(ConfigResults config, Measure measure) {
    List<Step> steps = new ArrayList<>();
    config.outcomes().stream()
        .collect(
            Collectors.groupingBy(
                outcome -> outcome.origin().size(), TreeMap::new, Collectors.toList()))
        .forEach(
            (size, outcomes) -> {
              Sample sample = Sample.of(outcomes, measure);
              boolean anyStopped = sample.bounds().length > 0;
              sample
                  .median()
                  .ifPresent(median -> steps.add(new Step(size, median.value(), anyStopped)));
            });
    return new Curve(config, steps);
  }

  private static void drawCurve(Plot plot, Curve curve, Palette.Look look) {
    plot.line(curve.points(step -> true), look.colour(), look.stroke());
    plot.marks(curve.points(step -> !step.anyStopped()), look.colour(), look.marker());
    plot.marks(curve.points(Step::anyStopped), look.colour(), BoundMarker.UP);
    String absence = curve.steps().isEmpty() ? ", no data" : "";
    plot.key(Labels.name(curve.config()) + Labels.failures(curve.config()) + absence, look);
  }
}
