package prunelab.reports.sweep;

import java.awt.BasicStroke;
import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import prunelab.reports.drawing.Axis;
import prunelab.reports.drawing.BoundMarker;
import prunelab.reports.drawing.EvenPicks;
import prunelab.reports.drawing.Palette;
import prunelab.reports.drawing.Plot;
import prunelab.reports.drawing.Plot.Point;
import prunelab.reports.drawing.ShapeMarker;
import prunelab.reports.folder.Origin;
import prunelab.reports.model.CostSample;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Statistic;

/** A curve's median and quartiles along an axis, such as the size. */
record Trend(Curve curve, List<Step> steps) {
  /** More bands than these would hide each other. */
  private static final int MOST_BANDS = 4;

  private static final double TALL_BAND = 1e4;

  private static final BasicStroke DOTTED =
      new BasicStroke(1.5f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {2, 4}, 0);

  /** The instances at one place. Stopped runs count at their bound. */
  record Step(double place, Statistic median, double low, double high) {}

  /** The place of an instance is NaN if it has none. */
  static Trend of(Curve curve, Measure measure, ToDoubleFunction<Origin> place) {
    List<Step> steps = new ArrayList<>();
    curve.first().outcomes().stream()
        .collect(
            Collectors.groupingBy(
                outcome -> place.applyAsDouble(outcome.origin()),
                TreeMap::new,
                Collectors.toList()))
        .headMap(Double.NaN)
        .forEach(
            (at, outcomes) -> step(at, CostSample.of(outcomes, measure)).ifPresent(steps::add));
    return new Trend(curve, steps);
  }

  static Axis axis(List<Trend> trends, Measure measure) {
    DoubleStream ends =
        trends.stream()
            .flatMap(trend -> trend.steps.stream())
            .flatMapToDouble(step -> DoubleStream.of(step.low(), step.high()));
    return Axis.log(Labels.axis(measure) + ", median", ends, measure::format);
  }

  /** Those that are drawn with their bands: all, or the first and the last of many. */
  static List<Trend> featured(List<Trend> trends) {
    return trends.size() <= MOST_BANDS ? trends : EvenPicks.of(trends, 2);
  }

  static List<String> notes(List<Trend> trends) {
    List<String> notes = new ArrayList<>();
    List<Step> steps = trends.stream().flatMap(trend -> trend.steps.stream()).toList();
    if (steps.stream().anyMatch(step -> step.low() < step.high())) {
      notes.add(
          "A band runs between the quartiles, with stopped runs at their bound."
              + (trends.size() > MOST_BANDS ? " Only the first and the last line have one." : ""));
    }
    if (steps.stream().anyMatch(step -> step.high() > TALL_BAND * step.low() && step.low() > 0)) {
      notes.add(
          "Where a band is very tall, an instance tends to be either easy or hard, and the median jumps between the two.");
    }
    if (steps.stream().anyMatch(step -> step.median().lowerBound())) {
      notes.add(
          "Hollow triangle: a limit stopped runs, so the true median is at least this. A line that flattens there shows the limit.");
    }
    notes.addAll(Curve.notes(trends.stream().map(Trend::curve).toList()));
    return notes;
  }

  Palette.Look look(Palette palette) {
    return palette.of(curve.first().name());
  }

  void drawBand(Plot plot, Palette palette) {
    plot.band(
        steps.stream().map(step -> new Point(step.place(), step.low())).toList(),
        steps.stream().map(step -> new Point(step.place(), step.high())).toList(),
        look(palette).wash());
  }

  /** The remark ends its entry in the legend. */
  void drawLine(Plot plot, Palette palette, String remark) {
    Palette.Look look = look(palette);
    plot.line(medians(median -> true), look.colour(), look.stroke());
    plot.marks(medians(median -> !median.lowerBound()), look.colour(), look.marker());
    plot.marks(medians(Statistic::lowerBound), look.colour(), BoundMarker.UP);
    plot.key(
        curve.label() + Labels.failures(curve.first()) + (steps.isEmpty() ? ", no data" : remark),
        look);
  }

  /** It gets marks only where it leaves the measured line. */
  void drawAsEstimate(Plot plot, Palette palette, Trend measured) {
    Predicate<Statistic> differs =
        median -> measured.steps.stream().noneMatch(step -> step.median().equals(median));
    Color colour = look(palette).colour();
    plot.line(medians(median -> true), colour, DOTTED);
    plot.marks(medians(differs.and(median -> !median.lowerBound())), colour, ShapeMarker.RING);
    plot.marks(medians(Statistic::lowerBound), colour, BoundMarker.UP);
  }

  private List<Point> medians(Predicate<Statistic> wanted) {
    return steps.stream()
        .filter(step -> wanted.test(step.median()))
        .map(step -> new Point(step.place(), step.median().value()))
        .toList();
  }

  private static Optional<Step> step(double place, CostSample sample) {
    double[] sorted = sample.values().sorted().toArray();
    int quarter = (sorted.length - 1) / 4;
    return sample
        .median()
        .map(
            median ->
                new Step(place, median, sorted[quarter], sorted[sorted.length - 1 - quarter]));
  }
}
