package prunelab.reports.sweep;

import java.awt.BasicStroke;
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
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.CostSample;
import prunelab.reports.model.Measure;
import prunelab.reports.model.SuiteResults;

/** How many instances each config solves within a budget for each, as in solver competitions. */
final class Cactus implements ChartKind {
  private static final int MOST_POINTS = 500;
  private static final int MOST_MARKS = 10;

  @Override
  public String id() {
    return "cactus";
  }

  @Override
  public boolean ranksByCost() {
    return true;
  }

  @Override
  public Map<String, Figure> draw(Summary summary, Measure measure, Palette palette) {
    SuiteResults suite = summary.suite();
    List<Curve> curves = Curve.of(suite.configs(), measure);
    List<ConfigResults> configs = curves.stream().map(Curve::first).toList();
    List<CostSample> samples = configs.stream().map(config -> config.sample(measure)).toList();
    int instances = suite.origins().size();
    if (instances < FEWEST_INSTANCES || samples.stream().allMatch(CostSample::isEmpty)) {
      return Map.of();
    }
    Plot plot =
        new Plot(
            Axis.whole("Instances solved, of " + instances, 0, instances),
            Axis.log(
                Labels.axis(measure) + " allowed for each",
                samples.stream().flatMapToDouble(CostSample::values),
                measure::format));
    for (int i = 0; i < configs.size(); i++) {
      ConfigResults config = configs.get(i);
      Palette.Look look = palette.of(config.name());
      drawCurve(plot, samples.get(i), look);
      plot.key(Labels.key(curves.get(i), samples.get(i)), look);
    }
    List<String> notes = new ArrayList<>();
    notes.add(
        "Each line is a config's solved instances, cheapest first. Lower and further right is better.");
    if (samples.stream().anyMatch(sample -> sample.bounds().length > 0)) {
      notes.add(
          "Hollow triangle: a limit stopped the config's other runs, which do not count as solved."
              + " The furthest of them got this high.");
    }
    notes.addAll(Curve.notes(curves));
    String title = suite.name() + ": instances solved within a budget of " + measure.id();
    return Map.of("", new Figure(title, notes, plot));
  }

  private static void drawCurve(Plot plot, CostSample sample, Palette.Look look) {
    double[] solved = sample.exact();
    plot.line(ranked(solved, MOST_POINTS), look.colour(), look.stroke());
    plot.marks(ranked(solved, MOST_MARKS), look.colour(), look.marker());
    if (sample.bounds().length > 0) {
      Point limit = new Point(solved.length, sample.bounds()[sample.bounds().length - 1]);
      if (solved.length > 0) {
        Point last = new Point(solved.length, solved[solved.length - 1]);
        plot.line(List.of(last, limit), look.colour(), new BasicStroke(1));
      }
      plot.marks(List.of(limit), look.colour(), BoundMarker.UP);
    }
  }

  private static List<Point> ranked(double[] sorted, int most) {
    return EvenPicks.indices(sorted.length, most)
        .mapToObj(i -> new Point(i + 1, sorted[i]))
        .toList();
  }
}
