package prunelab.reports.drawing;

import java.awt.BasicStroke;
import java.awt.Color;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.knowm.xchart.style.lines.SeriesLines;
import org.knowm.xchart.style.markers.Marker;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** What a chart shows between its axes, as data. Later marks cover earlier ones. */
public record Plot(
    Axis x, Axis y, List<Series> series, List<Box> boxes, Map<String, Palette.Look> legend) {
  /** A place, in the values of the axes. */
  public record Point(double x, double y) {}

  /** A line or marks, at positions of the axes. */
  record Series(double[] xs, double[] ys, Palette.Look look) {}

  record Box(int column, int row, Color fill, Text text) {}

  public Plot(Axis x, Axis y) {
    this(x, y, new ArrayList<>(), new ArrayList<>(), new LinkedHashMap<>());
  }

  public void line(List<Point> points, Color colour, BasicStroke stroke) {
    add(points, new Palette.Look(colour, SeriesMarkers.NONE, stroke));
  }

  public void marks(List<Point> points, Color colour, Marker marker) {
    add(points, new Palette.Look(colour, marker, SeriesLines.NONE));
  }

  /** Joins the corners, where both axes have the same scale. */
  public void diagonal() {
    series.add(
        new Series(
            new double[] {x.min(), x.max()},
            new double[] {y.min(), y.max()},
            new Palette.Look(Color.GRAY, SeriesMarkers.NONE, new BasicStroke(2))));
  }

  /** Fills the crossing of a named column and row. */
  public void cell(int column, int row, Color fill, Text text) {
    boxes.add(new Box(column, row, fill, text));
  }

  public void key(String label, Palette.Look look) {
    legend.put(label, look);
  }

  Set<String> keys() {
    return legend.keySet();
  }

  private void add(List<Point> points, Palette.Look look) {
    if (!points.isEmpty()) {
      series.add(
          new Series(
              points.stream().mapToDouble(point -> x.position(point.x())).toArray(),
              points.stream().mapToDouble(point -> y.position(point.y())).toArray(),
              look));
    }
  }
}
