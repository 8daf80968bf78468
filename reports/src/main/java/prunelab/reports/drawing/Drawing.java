package prunelab.reports.drawing;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;

/** Something with a size that paints, and is tied to no file format. */
public interface Drawing {
  int width();

  int height();

  void paint(Graphics2D g);

  /** Paints it on white, with smooth strokes. */
  default void paintSheet(Graphics2D g) {
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    g.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    g.setColor(Color.WHITE);
    g.fillRect(0, 0, width(), height());
    paint(g);
  }
}
