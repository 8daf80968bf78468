package prunelab.reports.drawing;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Polygon;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import org.knowm.xchart.style.markers.Marker;

/** Marks of a fixed size, large enough to stand alone in a row. */
public final class ShapeMarker extends Marker {
  public static final Marker DOT = new ShapeMarker(new Ellipse2D.Double(-7, -7, 14, 14), false);
  public static final Marker RING = new ShapeMarker(new Ellipse2D.Double(-7, -7, 14, 14), true);

  /** A dot fits inside it, so both show where they coincide. */
  public static final Marker DIAMOND =
      new ShapeMarker(new Polygon(new int[] {-13, 0, 13, 0}, new int[] {0, -13, 0, 13}, 4), true);

  private final Shape shape;
  private final boolean hollow;

  private ShapeMarker(Shape shape, boolean hollow) {
    this.shape = shape;
    this.hollow = hollow;
  }

  @Override
  public void paint(Graphics2D g, double x, double y, int size) {
    Shape placed = AffineTransform.getTranslateInstance(x, y).createTransformedShape(shape);
    if (hollow) {
      paintHollow(g, placed);
    } else {
      g.fill(placed);
    }
  }

  static void paintHollow(Graphics2D g, Shape shape) {
    Color outline = g.getColor();
    g.setColor(Color.WHITE);
    g.fill(shape);
    g.setColor(outline);
    g.setStroke(new BasicStroke(2.5f));
    g.draw(shape);
  }
}
