package prunelab.reports.drawing;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.Locale;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** Has XChart draw a plot's grid, data and legend. */
final class PlotPainter {
  private static final Palette.Look GRID =
      new Palette.Look(new Color(0xE4E4E4), SeriesMarkers.NONE, new BasicStroke(1));

  private PlotPainter() {}

  /** The chart that it returns knows the pixel of each position. */
  static XYChart paint(Plot plot, Graphics2D g, int width, int height) {
    Axis x = plot.x();
    Axis y = plot.y();
    XYChart chart = new XYChart(1, 1);
    style(chart.getStyler(), plot);
    // XChart paints nothing, and learns no scale, without a series.
    add(chart, new double[] {x.min(), x.min()}, new double[] {y.min(), y.min()}, GRID);
    // A table needs no grid. The lines overshoot, so that they reach the border.
    if (!x.named() || !y.named()) {
      x.ticks()
          .forEach(
              tick -> add(chart, new double[] {tick.position(), tick.position()}, beyond(y), GRID));
      y.ticks()
          .forEach(
              tick -> add(chart, beyond(x), new double[] {tick.position(), tick.position()}, GRID));
    }
    for (Plot.Series series : plot.series()) {
      add(chart, series.xs(), series.ys(), series.look());
    }
    plot.legend()
        .forEach(
            (label, look) ->
                add(chart, new double[] {x.min()}, new double[] {Double.NaN}, look)
                    .setLabel(label)
                    .setShowInLegend(true));
    chart.paint(g, width, height);
    for (Plot.Box box : plot.boxes()) {
      Rectangle2D frame = new Rectangle2D.Double();
      frame.setFrameFromCenter(
          chart.getScreenXFromChart(x.position(box.column())),
          chart.getScreenYFromChart(y.position(box.row())),
          chart.getScreenXFromChart(x.position(box.column() + 0.5)) - 1,
          chart.getScreenYFromChart(y.position(box.row() + 0.5)) - 1);
      g.setColor(box.fill());
      g.fill(frame);
      box.text().paint(g, frame.getCenterX(), frame.getCenterY(), Text.CENTRED);
    }
    return chart;
  }

  private static double[] beyond(Axis axis) {
    return new double[] {2 * axis.min() - axis.max(), 2 * axis.max() - axis.min()};
  }

  private static void style(XYStyler styler, Plot plot) {
    styler
        .setXAxisMin(plot.x().min())
        .setXAxisMax(plot.x().max())
        .setYAxisMin(plot.y().min())
        .setYAxisMax(plot.y().max())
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
        .setPlotContentSize(plot.x().named() ? 1 : 0.95)
        .setMarkerSize(12)
        .setLegendVisible(!plot.keys().isEmpty())
        .setLegendFont(Fallback.covering(String.join("", plot.keys()), Text.LABEL))
        .setLegendBorderColor(Color.WHITE)
        .setLegendPadding(14)
        .setLegendSeriesLineLength(56);
  }

  private static XYSeries add(XYChart chart, double[] xs, double[] ys, Palette.Look look) {
    XYSeries series = chart.addSeries("series " + chart.getSeriesCollection().size(), xs, ys);
    series.setMarker(look.marker()).setMarkerColor(look.colour());
    series.setLineStyle(look.stroke()).setLineColor(look.colour()).setShowInLegend(false);
    return series;
  }
}
