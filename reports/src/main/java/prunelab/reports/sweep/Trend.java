package prunelab.reports.sweep;

import java.awt.BasicStroke;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import prunelab.reports.drawing.Axis;
import prunelab.reports.drawing.BoundMarker;
import prunelab.reports.drawing.EvenPicks;
import prunelab.reports.drawing.Figure;
import prunelab.reports.drawing.Palette;
import prunelab.reports.drawing.Plot;
import prunelab.reports.drawing.Plot.Point;
import prunelab.reports.drawing.ShapeMarker;
import prunelab.reports.folder.Origin;
import prunelab.reports.model.CostSample;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Statistic;
import prunelab.reports.model.SuiteResults;
import prunelab.reports.stats.Ratio;

/** A curve's geometric mean along an axis, such as the size, over faint dots of its instances. */
record Trend(Curve curve, List<Step> steps) {
  private static final int MOST_DOTS = 1500;
  private static final BasicStroke DOTTED =
      new BasicStroke(1.5f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {2, 4}, 0);

  /** The instances at one place, and their mean. */
  record Step(double place, CostSample sample, Statistic mean) {}

  /** The place of an instance is NaN if it has none. Empty if no line has two points. */
  static Optional<Figure> figure(
      String title,
      SuiteResults suite,
      Axis along,
      ToDoubleFunction<Origin> place,
      Measure measure,
      Palette palette) {
    Ratio ratio = Ratio.of(measure, suite);
    List<Curve> curves = Curve.of(suite.configs(), measure);
    List<Trend> trends = curves.stream().map(curve -> of(curve, ratio, place)).toList();
    if (trends.stream().allMatch(trend -> trend.steps.size() < 2)) {
      return Optional.empty();
    }
    List<Trend> estimated =
        curves.stream()
            .map(Curve::first)
            .filter(
                config ->
                    config.hasEstimates() && (measure.isTime() || measure.equals(Measure.NODES)))
            .map(config -> of(new Curve(List.of(config.withEstimates())), ratio, place))
            .toList();
    Plot plot =
        new Plot(
            along,
            Axis.log(
                Labels.axis(measure),
                Stream.concat(trends.stream(), estimated.stream())
                    .flatMap(trend -> trend.steps.stream())
                    .flatMapToDouble(
                        step ->
                            DoubleStream.concat(
                                step.sample.values(), DoubleStream.of(step.mean.value()))),
                measure::format));
    trends.forEach(
        trend ->
            plot.marks(
                EvenPicks.of(trend.dots(), MOST_DOTS / trends.size() + 2),
                trend.look(palette).wash(),
                ShapeMarker.DOT));
    estimated.forEach(
        trend ->
            trend.draw(
                plot, new Palette.Look(trend.look(palette).colour(), ShapeMarker.RING, DOTTED)));
    for (Trend trend : trends) {
      trend.draw(plot, trend.look(palette));
      plot.key(
          trend.curve.label()
              + Labels.failures(trend.curve.first())
              + (trend.steps.isEmpty() ? ", no data" : ""),
          trend.look(palette));
    }
    List<String> notes =
        new ArrayList<>(
            List.of(
                "A faint dot is an instance, and a line their geometric mean. Lower is "
                    + (ratio.higherIsBetter() ? "worse." : "better.")));
    if (trends.stream().anyMatch(trend -> !trend.means(Statistic::lowerBound).isEmpty())) {
      notes.add(
          "Hollow triangle: a limit stopped some runs, so the true mean is higher. A line that flattens there shows the limit.");
    }
    if (!estimated.isEmpty()) {
      notes.add(
          "Rings on a thin dotted line are no measurements: there, each stopped run counts with its estimate.");
    }
    return Optional.of(new Figure(title, notes, plot).withNotes(Curve.notes(curves)));
  }

  static Trend of(Curve curve, Ratio ratio, ToDoubleFunction<Origin> place) {
    List<Step> steps = new ArrayList<>();
    curve.first().outcomes().stream()
        .collect(
            Collectors.groupingBy(
                outcome -> place.applyAsDouble(outcome.origin()),
                TreeMap::new,
                Collectors.toList()))
        .headMap(Double.NaN)
        .forEach(
            (at, outcomes) -> {
              CostSample sample = CostSample.of(outcomes, ratio.measure());
              sample
                  .geometricMean(ratio::positive)
                  .ifPresent(mean -> steps.add(new Step(at, sample, mean)));
            });
    return new Trend(curve, steps);
  }

  private Palette.Look look(Palette palette) {
    return palette.of(curve.first().name());
  }

  private void draw(Plot plot, Palette.Look look) {
    plot.line(means(mean -> true), look.colour(), look.stroke());
    plot.marks(means(mean -> !mean.lowerBound()), look.colour(), look.marker());
    plot.marks(means(Statistic::lowerBound), look.colour(), BoundMarker.UP);
  }

  private List<Point> dots() {
    return steps.stream()
        .flatMap(
            step ->
                DoubleStream.of(step.sample.exact()).mapToObj(cost -> new Point(step.place, cost)))
        .toList();
  }

  private List<Point> means(Predicate<Statistic> wanted) {
    return steps.stream()
        .filter(step -> wanted.test(step.mean))
        .map(step -> new Point(step.place, step.mean.value()))
        .toList();
  }
}
