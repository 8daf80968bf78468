package prunelab.reports.sweep;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import prunelab.reports.drawing.Axis;
import prunelab.reports.drawing.BoundMarker;
import prunelab.reports.drawing.EvenPicks;
import prunelab.reports.drawing.Figure;
import prunelab.reports.drawing.Palette;
import prunelab.reports.drawing.Plot;
import prunelab.reports.drawing.Plot.Point;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Ending;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Outcome;
import prunelab.reports.stats.Ratio;
import prunelab.reports.stats.RunPair;

/** The baseline against the last config, a mark for each instance. */
final class Scatter implements ChartKind {

  private static final int MOST_MARKS = 600;
  private static final double STOPPED = Double.POSITIVE_INFINITY;

  @Override
  public String id() {
    return "scatter";
  }

  @Override
  public boolean ranksByCost() {
    return true;
  }

  @Override
  public Map<String, Figure> draw(Summary summary, Measure measure, Palette palette) {

    return ChartKind.challenger(summary)
        .flatMap(config -> figure(summary, config, measure, palette.of(config.name())))
        .map(figure -> Map.of("", figure))
        .orElse(Map.of());
  }

  private static Optional<Figure> figure(
      Summary summary, ConfigResults config, Measure measure, Palette.Look look) {
    List<RunPair> pairs = RunPair.all(summary.baseline(), config);
    Ratio ratio = summary.basis(measure).ratio();
    List<Point> points =
        pairs.stream()
            .map(pair -> new Point(cost(pair.baseline(), measure), cost(pair.config(), measure)))
            .filter(point -> !Double.isNaN(point.x() + point.y()))
            .sorted(Comparator.comparingDouble(Point::x).thenComparingDouble(Point::y))
            .toList();
    double[] costs =
        points.stream()
            .flatMapToDouble(point -> DoubleStream.of(point.x(), point.y()))
            .filter(Double::isFinite)
            .toArray();
    if (points.size() < FEWEST_INSTANCES || costs.length == 0) {
      return Optional.empty();
    }
    boolean anyStopped = costs.length < 2 * points.size();
    Axis scale = Axis.log(Labels.axis(measure), DoubleStream.of(costs), measure::format);
    Axis axis = anyStopped ? scale.withEdge("stopped") : scale;
    String baseline = summary.baseline().label();
    Plot plot =
        new Plot(
            axis.titled(baseline + ": " + axis.title()),
            axis.titled(config.label() + ": " + axis.title()));
    plot.diagonal();
    plot.marks(
        some(points, point -> point.x() < STOPPED && point.y() < STOPPED),
        look.faint(),
        look.marker());
    plot.marks(
        some(points, point -> point.x() == STOPPED && point.y() < STOPPED),
        look.colour(),
        BoundMarker.RIGHT);
    plot.marks(some(points, point -> point.y() == STOPPED), look.colour(), BoundMarker.UP);

    List<String> notes = new ArrayList<>();
    notes.add(
        (points.size() > MOST_MARKS
                ? "Marks are an even sample of the instances."
                : "Each mark is an instance.")
            + " Below the diagonal, "
            + config.name()
            + " is better. It is known to be on "
            + pairs.stream().filter(pair -> pair.has(measure) && pair.gain(ratio).log() > 0).count()
            + " of "
            + points.size()
            + ".");
    if (anyStopped) {
      notes.add(
          "Hollow triangle on an edge: a limit stopped that config's run. In the top right corner, it stopped both.");
    }
    String title =
        summary.suite().name()
            + ": "
            + measure.id()
            + " of "
            + config.label()
            + " against "
            + baseline;
    return Optional.of(new Figure(title, notes, plot));
  }

  /** NaN where it was not measured. */
  private static double cost(Outcome outcome, Measure measure) {
    return outcome.ending() == Ending.STOPPED ? STOPPED : measure.of(outcome).orElse(Double.NaN);
  }

  private static List<Point> some(List<Point> points, Predicate<Point> wanted) {
    return EvenPicks.of(points.stream().filter(wanted).distinct().toList(), MOST_MARKS);
  }
}
