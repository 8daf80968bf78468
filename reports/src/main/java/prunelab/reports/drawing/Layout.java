package prunelab.reports.drawing;

import java.awt.Graphics2D;

/** A drawing with a title and notes, which can be laid out in other sizes than its own. */
public interface Layout extends Drawing {
  /** An empty title takes no room. */
  Layout titled(String title);

  Layout withoutNotes();

  /** The least size in which nothing overlaps. */
  Size least();

  void paint(Graphics2D g, Size size);

  @Override
  default void paint(Graphics2D g) {
    paint(g, new Size(width(), height()));
  }
}
