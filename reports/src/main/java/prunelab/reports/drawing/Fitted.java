package prunelab.reports.drawing;

import java.awt.Graphics2D;
import java.awt.RenderingHints;

/** A layout in a size of the user's choice. Its text shrinks only as far as it must. */
record Fitted(Layout layout, Size size) implements Drawing {
  /** This leaves labels 12 pixels high. */
  private static final double LEAST_SCALE = 0.6;

  /** In a wider picture the text grows too, since the picture will be shown no larger. */
  private static final double USUAL_WIDTH = 1600;

  /** The least size in which it can be read. */
  static Size least(Layout layout) {
    return layout.least().times(LEAST_SCALE);
  }

  @Override
  public int width() {
    return size.width();
  }

  @Override
  public int height() {
    return size.height();
  }

  @Override
  public void paint(Graphics2D g) {
    Size least = layout.least();
    double most = Math.min((double) width() / least.width(), (double) height() / least.height());
    double scale = Math.min(most, Math.max(1, width() / USUAL_WIDTH));
    Graphics2D scaled = (Graphics2D) g.create();
    // Glyphs that are snapped to whole pixels would drift from the widths that were measured.
    scaled.setRenderingHint(
        RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
    scaled.scale(scale, scale);
    layout.paint(scaled, size.times(1 / scale));
    scaled.dispose();
  }
}
