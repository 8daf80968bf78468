package prunelab.reports.sweep;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import prunelab.reports.drawing.Axis;
import prunelab.reports.drawing.BoundMarker;
import prunelab.reports.drawing.Figure;
import prunelab.reports.drawing.Palette;
import prunelab.reports.drawing.Plot;
import prunelab.reports.drawing.Plot.Point;
import prunelab.reports.drawing.Thinning;
import prunelab.reports.folder.Origin;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Sample;
import prunelab.reports.model.SuiteResults;

/** The geometric mean against the size: a chart for each family, a line for each config. */
final class Scaling implements ChartKind {
  private static final int FEW_SETTINGS = 4;
  private static final int MOST_SIZES = 60;

  private final boolean byParameters;

  /** With {@code byParameters}, a family's settings get a chart each, if they are few. */
  Scaling(boolean byParameters) {
    this.byParameters = byParameters;
  }

  /** A config's mean at one size, and whether a limit stopped any run behind it. */
  private record Step(int size, double mean, boolean anyStopped) {}

  private record Curve(ConfigResults config, List<Step> steps) {
    List<Point> points(Predicate<Step> wanted) {
      return steps.stream()
          .filter(wanted)
          .map(step -> new Point(step.size(), step.mean()))
          .toList();
    }
  }

  @Override
  public String id() {
    return "scaling";
  }

  @Override
  public Map<String, Figure> draw(Summary summary, Measure measure, Palette palette) {
    SuiteResults suite = summary.suite();

    boolean apart =
        byParameters
            && suite.origins().stream().map(Scaling::setting).distinct().count() <= FEW_SETTINGS;
    Map<String, SuiteResults> parts = suite.split(apart ? Scaling::setting : Origin::family);
    Map<String, Figure> figures = new LinkedHashMap<>();
    parts.forEach(
        (family, part) ->
            figure(part, family, measure, palette)
                .ifPresent(figure -> figures.put(parts.size() > 1 ? family : "", figure)));
    return figures;
  }

  private static String setting(Origin origin) {
    return (origin.family() + " " + origin.params()).strip();
  }

  private static Optional<Figure> figure(
      SuiteResults part, String family, Measure measure, Palette palette) {
    List<Curve> curves = part.configs().stream().map(config -> curve(config, measure)).toList();
    List<Step> steps = curves.stream().flatMap(curve -> curve.steps().stream()).toList();
    int[] sizes = part.origins().stream().mapToInt(Origin::size).distinct().sorted().toArray();
    if (steps.isEmpty() || sizes.length < 2) {
      return Optional.empty();
    }
    DoubleStream means = steps.stream().mapToDouble(Step::mean);
    Plot plot =
        new Plot(
            Axis.sizes("Size", sizes),
            Axis.log(Labels.axis(measure) + ", geometric mean", means, measure::format));
    curves.forEach(curve -> drawCurve(plot, curve, palette.of(curve.config().name())));

    List<String> notes =
        new ArrayList<>(List.of("Each point is the geometric mean over the instances of a size."));
    if (part.origins().stream().map(Origin::params).distinct().count() > 1) {
      notes.add("The instances of all the family's parameter values are pooled.");
    }
    if (steps.stream().anyMatch(Step::anyStopped)) {
      notes.add(
          "Hollow triangle: a limit stopped some of its runs, so the true mean is at least this."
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
            (size, outcomes) ->
                Sample.of(outcomes, measure)
                    .geometricMean(measure)
                    .ifPresent(mean -> steps.add(new Step(size, mean.value(), mean.lowerBound()))));
    return new Curve(config, Thinning.of(steps, MOST_SIZES));
  }

  private static void drawCurve(Plot plot, Curve curve, Palette.Look look) {
    plot.line(curve.points(step -> true), look.colour(), look.stroke());
    plot.marks(curve.points(step -> !step.anyStopped()), look.colour(), look.marker());
    plot.marks(curve.points(Step::anyStopped), look.colour(), BoundMarker.UP);
    String absence = curve.steps().isEmpty() ? ", no data" : "";
    plot.key(Labels.name(curve.config()) + Labels.failures(curve.config()) + absence, look);
  }
}
