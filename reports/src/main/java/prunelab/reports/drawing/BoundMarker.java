package prunelab.reports.drawing;

import java.awt.Graphics2D;
import java.awt.geom.Path2D;
import org.knowm.xchart.style.markers.Marker;

/** The mark of a bound: a hollow triangle that points to where the true value lies. */
public final class BoundMarker extends Marker {
  public static final BoundMarker UP = new BoundMarker(0, -1);
  public static final BoundMarker RIGHT = new BoundMarker(1, 0);
  static final BoundMarker LEFT = new BoundMarker(-1, 0);

  private final int dx;
  private final int dy;

  private BoundMarker(int dx, int dy) {
    this.dx = dx;
    this.dy = dy;
  }

  @Override
  public void paint(Graphics2D g, double x, double y, int size) {
    double reach = 0.6 * size;
    Path2D triangle = new Path2D.Double();
    triangle.moveTo(x + reach * dx, y + reach * dy);
    triangle.lineTo(x - reach * (dx + dy), y - reach * (dy - dx));
    triangle.lineTo(x - reach * (dx - dy), y - reach * (dy + dx));
    triangle.closePath();
    ShapeMarker.paintHollow(g, triangle);
  }
}
