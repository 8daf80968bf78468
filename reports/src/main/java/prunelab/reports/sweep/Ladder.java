package prunelab.reports.sweep;

import java.awt.BasicStroke;
import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import prunelab.reports.drawing.Axis;
import prunelab.reports.drawing.BoundMarker;
import prunelab.reports.drawing.EvenPicks;
import prunelab.reports.drawing.Figure;
import prunelab.reports.drawing.Palette;
import prunelab.reports.drawing.Plot;
import prunelab.reports.drawing.Plot.Point;
import prunelab.reports.drawing.Remarks;
import prunelab.reports.drawing.Text;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.CostSample;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Statistic;
import prunelab.reports.model.SuiteResults;

/** A row for each config, with a mark for each instance and a bar at the median. */
final class Ladder implements ChartKind {
  private static final int MOST_MARKS = 200;
  private static final double GOLDEN_RATIO = 0.6180339887;

  @Override
  public String id() {
    return "ladder";
  }

  @Override
  public Map<String, Figure> draw(Summary summary, Measure measure, Palette palette) {
    SuiteResults suite = summary.suite();
    List<ConfigResults> configs = suite.configs();
    List<CostSample> samples = configs.stream().map(config -> config.sample(measure)).toList();
    if (samples.stream().flatMapToDouble(CostSample::values).count() < 2) {
      return Map.of();
    }
    Plot plot =
        new Plot(
            Axis.log(
                Labels.axis(measure),
                samples.stream().flatMapToDouble(CostSample::values),
                measure::format),
            Axis.rows(configs.stream().map(ConfigResults::label).toList()));
    List<String> medians = new ArrayList<>();
    for (int row = 0; row < configs.size(); row++) {
      ConfigResults config = configs.get(row);
      CostSample sample = samples.get(row);
      drawRow(plot, row, sample, palette.of(config.name()));
      medians.add(sample.median().map(value -> value.format(measure)).orElse("no data"));
    }
    String title = suite.name() + ": " + measure.id() + " by config";
    List<Remarks> remarks =
        List.of(
            Remarks.plain("Median", medians),
            Remarks.plain("Instances", configs.stream().map(Labels::tally).toList()));
    return Map.of("", new Figure(title, notes(samples), plot, remarks, List.of()));
  }

  private static void drawRow(Plot plot, int row, CostSample sample, Palette.Look look) {
    Color colour = look.colour();
    plot.marks(scatter(sample.exact(), row), look.faint(), look.marker());
    sample.median().map(Statistic::value).ifPresent(median -> drawBar(plot, row, median));
    plot.marks(scatter(sample.bounds(), row), colour, BoundMarker.RIGHT);
  }

  private static void drawBar(Plot plot, int row, double value) {
    List<Point> bar = List.of(new Point(value, row - 0.42), new Point(value, row + 0.42));
    plot.line(bar, Text.INK, new BasicStroke(4));
  }

  /** Steps of the golden ratio spread neighbours across the row, the same way every time. */
  private static List<Point> scatter(double[] values, int row) {
    List<Point> points = new ArrayList<>();
    for (int i : EvenPicks.indices(values.length, MOST_MARKS).toArray()) {
      double offset = (0.5 + points.size() * GOLDEN_RATIO) % 1 - 0.5;
      points.add(new Point(values[i], row + 0.4 * offset));
    }
    return points;
  }

  private static List<String> notes(List<CostSample> samples) {
    boolean thinned =
        samples.stream()
            .anyMatch(
                sample -> Math.max(sample.exact().length, sample.bounds().length) > MOST_MARKS);
    List<String> notes = new ArrayList<>();
    notes.add(
        (thinned
                ? "Marks are evenly spaced quantiles of the instances."
                : "Each mark is an instance.")
            + " The bar is the median of them all.");
    if (samples.stream().anyMatch(sample -> sample.bounds().length > 0)) {
      notes.add(
          "Hollow triangle: a limit stopped the run, so its true value lies further right."
              + " ≥ marks a median that such runs could raise.");
    }
    return notes;
  }
}
