package prunelab.reports.tree;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.RoundRectangle2D;
import java.util.function.Function;
import prunelab.reports.drawing.Fonts;
import prunelab.reports.drawing.Text;

/** A small search, with a box for each node and a cross for each cut. */
record LabelledTree(Branch root, Function<String, Color> colours) implements TreePanel {
  private static final Color VISITED = new Color(0xDDDDDD);
  private static final Font MOVE = Fonts.plain(14);
  private static final int MOST_NODES = 2000;
  private static final int WIDEST = 3600;
  private static final int MOST_LEVELS = 24;
  private static final int NARROWEST_COLUMN = 26;
  private static final int MOST_STRETCH = 3;

  static boolean fits(Branch root) {
    return root.levels() <= MOST_LEVELS && root.size() <= MOST_NODES && span(root) <= WIDEST;
  }

  @Override
  public String key() {
    return "A box is a node, labelled with its move."
        + (root.hasCuts() ? " A cross is where a rule cut off branches." : "");
  }

  @Override
  public int leastWidth() {
    return (int) Math.ceil(span(root));
  }

  @Override
  public int height() {
    return LEVEL * (root.levels() + 1);
  }

  @Override
  public void paint(Graphics2D g, int width) {
    double stretch = Math.min(MOST_STRETCH, width / span(root));
    paint(g, root, (width - stretch * span(root)) / 2, stretch, 8, "");
  }

  private void paint(
      Graphics2D g, Branch branch, double left, double stretch, double y, String savedBy) {
    double x = left + stretch * span(branch) / 2;
    double below = y + LEVEL;
    double next = x - stretch * spanBelow(branch) / 2;
    for (Branch child : branch.children) {
      String saver = child.savedByOr(savedBy);
      double width = stretch * span(child);
      g.setColor(saver.isEmpty() ? Color.GRAY : colours.apply(saver));
      line(g, 1.5f, x, y, next + width / 2, below);
      paint(g, child, next, stretch, below, saver);
      next += width;
    }
    for (String technique : branch.cuts) {
      double tip = next + stretch * NARROWEST_COLUMN / 2;
      g.setColor(colours.apply(technique));
      line(g, 2, x, y, tip, below);
      line(g, 4, tip - 7, below - 7, tip + 7, below + 7);
      line(g, 4, tip - 7, below + 7, tip + 7, below - 7);
      next += stretch * NARROWEST_COLUMN;
    }
    Text move = new Text(branch.label, MOVE, savedBy.isEmpty() ? Text.INK : Color.WHITE);
    double width = branch.label.isEmpty() ? 10 : Math.max(20, move.width() + 6);
    double height = Math.min(20, width);
    g.setColor(savedBy.isEmpty() ? VISITED : colours.apply(savedBy));
    g.fill(new RoundRectangle2D.Double(x - width / 2, y - height / 2, width, height, 8, 8));
    move.paint(g, x, y, Text.CENTRED);
  }

  /** The width in which no labels overlap. */
  private static double span(Branch branch) {
    return Math.max(
        Math.max(NARROWEST_COLUMN, new Text(branch.label, MOVE, Text.INK).width() + 10),
        spanBelow(branch));
  }

  private static double spanBelow(Branch branch) {
    return NARROWEST_COLUMN * branch.cuts.size()
        + branch.children.stream().mapToDouble(LabelledTree::span).sum();
  }

  private static void line(Graphics2D g, float width, double x1, double y1, double x2, double y2) {
    g.setStroke(new BasicStroke(width));
    g.draw(new Line2D.Double(x1, y1, x2, y2));
  }
}
