package prunelab.reports.drawing;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.lines.SeriesLines;
import org.knowm.xchart.style.markers.Marker;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** The grid, the data and the legend, which XChart draws. Later marks cover earlier ones. */
public final class Plot {
  private static final Color GRID = new Color(0xE4E4E4);

  private final Axis x;
  private final Axis y;
  private final XYChart chart = new XYChart(1, 1);
  private final List<Cell> cells = new ArrayList<>();

  /** A place, in the values of the axes. */
  public record Point(double x, double y) {}

  private record Cell(int column, int row, Color fill, Text text) {}

  public Plot(Axis x, Axis y) {
    this.x = x;
    this.y = y;
    style(chart.getStyler());
    // XChart paints nothing, and learns no scale, without a series.
    gridLine(x.min(), y.min(), x.min(), y.min());
    if (x.named() && y.named()) {
      return; // A table needs no grid.
    }
    // The grid lines overshoot, so that they reach the border.
    for (Axis.Tick tick : x.ticks()) {
      gridLine(tick.position(), 2 * y.min() - y.max(), tick.position(), 2 * y.max() - y.min());
    }
    for (Axis.Tick tick : y.ticks()) {
      gridLine(2 * x.min() - x.max(), tick.position(), 2 * x.max() - x.min(), tick.position());
    }
  }

  public void line(List<Point> points, Color colour, BasicStroke stroke) {
    add(points, colour, stroke, SeriesMarkers.NONE);
  }

  public void marks(List<Point> points, Color colour, Marker marker) {
    add(points, colour, SeriesLines.NONE, marker);
  }

  /** Fills the area between two lines. */
  public void band(List<Point> lower, List<Point> upper, Color fill) {
    List<Point> outline = new ArrayList<>(upper);
    Collections.reverse(outline);
    outline.addAll(0, lower);
    if (lower.size() > 1) {
      series(outline, new Palette.Look(fill, SeriesMarkers.NONE, SeriesLines.NONE))
          .setXYSeriesRenderStyle(XYSeries.XYSeriesRenderStyle.PolygonArea)
          .setFillColor(fill);
    }
  }

  /** Joins the corners, where both axes have the same scale. */
  public void diagonal() {
    series(
        new double[] {x.min(), x.max()},
        new double[] {y.min(), y.max()},
        new Palette.Look(Color.GRAY, SeriesMarkers.NONE, new BasicStroke(2)));
  }

  /** Fills the crossing of a named column and row. */
  public void cell(int column, int row, Color fill, Text text) {
    cells.add(new Cell(column, row, fill, text));
  }

  /** Adds an entry to the legend. */
  public void key(String label, Palette.Look look) {
    double[] nowhere = {Double.NaN};
    series(new double[] {x.min()}, nowhere, look).setLabel(label).setShowInLegend(true);
    chart.getStyler().setLegendVisible(true);
  }

  List<String> keys() {
    return chart.getSeriesCollection().stream()
        .filter(XYSeries::isShowInLegend)
        .map(XYSeries::getLabel)
        .toList();
  }

  public Axis x() {
    return x;
  }

  Axis y() {
    return y;
  }

  void paint(Graphics2D g, int width, int height) {
    chart.getStyler().setLegendFont(Fallback.covering(String.join("", keys()), Text.LABEL));
    chart.paint(g, width, height);
    cells.forEach(cell -> paint(g, cell));
  }

  private void paint(Graphics2D g, Cell cell) {
    Rectangle2D box = new Rectangle2D.Double();
    box.setFrameFromCenter(
        screenX(x.position(cell.column())),
        screenY(y.position(cell.row())),
        screenX(x.position(cell.column() + 0.5)) - 1,
        screenY(y.position(cell.row() + 0.5)) - 1);
    g.setColor(cell.fill());
    g.fill(box);
    cell.text().paint(g, box.getCenterX(), box.getCenterY(), Text.CENTRED);
  }

  /** The pixel column of a position, as last painted. */
  double screenX(double position) {
    return chart.getScreenXFromChart(position);
  }

  /** The pixel row of a position, as last painted. */
  double screenY(double position) {
    return chart.getScreenYFromChart(position);
  }

  private void style(XYStyler styler) {
    styler
        .setXAxisMin(x.min())
        .setXAxisMax(x.max())
        .setYAxisMin(y.min())
        .setYAxisMax(y.max())
        .setAxisTicksVisible(false)
        .setAxisTitlesVisible(false)
        .setPlotGridLinesVisible(false)
        .setPlotTicksMarksVisible(false)
        .setPlotMargin(0)
        .setLocale(Locale.ROOT)
        .setChartTitleVisible(false)
        .setChartBackgroundColor(Color.WHITE)
        .setChartFontColor(Text.INK)
        .setChartPadding(8)
        .setPlotBorderColor(Color.GRAY)
        .setPlotContentSize(x.named() ? 1 : 0.95)
        .setMarkerSize(12)
        .setLegendVisible(false)
        .setLegendFont(Text.LABEL)
        .setLegendBorderColor(Color.WHITE)
        .setLegendPadding(14)
        .setLegendSeriesLineLength(56);
  }

  private void gridLine(double x1, double y1, double x2, double y2) {
    Palette.Look look = new Palette.Look(GRID, SeriesMarkers.NONE, new BasicStroke(1));
    series(new double[] {x1, x2}, new double[] {y1, y2}, look);
  }

  private void add(List<Point> points, Color colour, BasicStroke stroke, Marker marker) {
    if (!points.isEmpty()) {
      series(points, new Palette.Look(colour, marker, stroke));
    }
  }

  private XYSeries series(List<Point> points, Palette.Look look) {
    return series(
        points.stream().mapToDouble(point -> x.position(point.x())).toArray(),
        points.stream().mapToDouble(point -> y.position(point.y())).toArray(),
        look);
  }

  private XYSeries series(double[] xs, double[] ys, Palette.Look look) {
    XYSeries series = chart.addSeries("series " + chart.getSeriesCollection().size(), xs, ys);
    series.setMarker(look.marker()).setMarkerColor(look.colour());
    series.setLineStyle(look.stroke()).setLineColor(look.colour()).setShowInLegend(false);
    return series;
  }
}
