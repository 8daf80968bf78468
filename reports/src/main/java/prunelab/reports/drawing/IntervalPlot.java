package prunelab.reports.drawing;

import java.awt.BasicStroke;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import prunelab.reports.drawing.Plot.Point;
import prunelab.reports.text.Factors;

/** Named rows of dots with intervals, on a log axis. */
public final class IntervalPlot {
  /** How far past the values an interval may stretch the axis. A wider one runs off the edge. */
  private static final double REACH = 50;

  private IntervalPlot() {}

  /** Later dots cover earlier ones. */
  public record Line(String label, List<Dot> dots) {}

  /** A plot of factors, with a rule at 1. */
  public static Plot ofFactors(String axisTitle, List<Line> lines) {
    Plot plot = empty(axisTitle, lines, Factors::brief, DoubleStream.of(1));
    plot.line(
        List.of(new Point(1, -lines.size()), new Point(1, 2.0 * lines.size())),
        Text.INK,
        new BasicStroke(2));
    return fill(plot, lines);
  }

  public static Plot of(String axisTitle, List<Line> lines, DoubleFunction<String> format) {
    return fill(empty(axisTitle, lines, format, DoubleStream.empty()), lines);
  }

  private static Plot empty(
      String axisTitle, List<Line> lines, DoubleFunction<String> format, DoubleStream alsoShown) {
    List<Dot> dots =
        lines.stream().flatMap(line -> line.dots().stream()).filter(Dot::fitsLogScale).toList();
    DoubleSummaryStatistics range =
        DoubleStream.concat(alsoShown, dots.stream().mapToDouble(Dot::value)).summaryStatistics();
    if (range.getCount() == 0) {
      range.accept(1);
    }
    double least = range.getMin() / REACH;
    double most = range.getMax() * REACH;
    dots.stream()
        .flatMapToDouble(dot -> DoubleStream.of(dot.low(), dot.high()))
        .filter(end -> least <= end && end <= most)
        .forEach(range);
    return new Plot(
        Axis.snug(axisTitle, range.getMin(), range.getMax(), format),
        Axis.rows(lines.stream().map(Line::label).toList()));
  }

  private static Plot fill(Plot plot, List<Line> lines) {
    for (int row = 0; row < lines.size(); row++) {
      for (Dot dot : lines.get(row).dots()) {
        if (dot.fitsLogScale()) {
          if (dot.low() < dot.high()) {
            plot.line(
                List.of(end(plot, dot.low(), row), end(plot, dot.high(), row)),
                dot.colour(),
                new BasicStroke(4));
          }
          plot.marks(List.of(new Point(dot.value(), row)), dot.colour(), dot.marker());
        }
      }
    }
    return plot;
  }

  /** Keeps zero and infinity just outside the plot. */
  private static Point end(Plot plot, double value, int row) {
    double least = Math.pow(10, plot.x().min()) / REACH;
    double most = Math.pow(10, plot.x().max()) * REACH;
    return new Point(Math.max(least, Math.min(most, value)), row);
  }
}
