package prunelab.reports.charts;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import prunelab.reports.tree.Branch;
import prunelab.reports.tree.Trace;

/**
 * One search: as a labelled tree if it is small, as an icicle if not, and as a profile if it has a
 * queue.
 */
final class TreePanel {
  static final Color VISITED = new Color(0xDDDDDD);

  private static final int MOST_LEAVES = 64;
  private static final int MOST_LEVELS = 24;
  private static final int LEVEL = 40;
  private static final int TALLEST = 520;

  private final Trace trace;
  private final Function<String, Color> colours;
  private final Map<Branch, Integer> weights = new HashMap<>();
  private final int levels;
  private final boolean small;

  TreePanel(Trace trace, Function<String, Color> colours) {
    this.trace = trace;
    this.colours = colours;
    levels = levels(trace.root());
    small = levels <= MOST_LEVELS && weigh(trace.root(), true) <= MOST_LEAVES;
    weigh(trace.root(), small);
  }

  /** How to read the panel. */
  String key() {
    if (!trace.levels().isEmpty()) {
      return "A bar is the states taken from the queue on one level.";
    }
    return small
        ? "A box is a node, labelled with its move. A cross is where a technique cut off the remaining branches."
        : "Each row is a depth, and a block is as wide as the nodes below it. A coloured foot is a cut.";
  }

  int height() {
    return small && trace.levels().isEmpty()
        ? LEVEL * (levels + 1)
        : Math.min(TALLEST, trace.levels().isEmpty() ? LEVEL * levels : TALLEST);
  }

  void paint(Graphics2D g, double width) {
    if (!trace.levels().isEmpty()) {
      paintProfile(g, width);
    } else if (small) {
      double unit = Math.min(110, width / weight(trace.root()));
      paintTree(g, trace.root(), (width - unit * weight(trace.root())) / 2, unit, 8, "");
    } else {
      paintIcicle(g, trace.root(), 0, width / weight(trace.root()), 0, "");
    }
  }

  private static int levels(Branch branch) {
    return 1 + branch.children.stream().mapToInt(TreePanel::levels).max().orElse(0);
  }

  /** Leaves and crosses for a tree, and nodes for an icicle. */
  private int weigh(Branch branch, boolean leaves) {
    int weight = leaves ? branch.cuts.size() : 1;
    for (Branch child : branch.children) {
      weight += weigh(child, leaves);
    }
    weights.put(branch, Math.max(1, weight));
    return Math.max(1, weight);
  }

  private int weight(Branch branch) {
    return weights.getOrDefault(branch, 1);
  }

  private Color colour(String savedBy) {
    return savedBy.isEmpty() ? VISITED : colours.apply(savedBy);
  }

  private void paintTree(
      Graphics2D g, Branch branch, double left, double unit, double y, String inherited) {
    String savedBy = branch.savedBy.isEmpty() ? inherited : branch.savedBy;
    double x = left + unit * weight(branch) / 2;
    double next = left;
    for (Branch child : branch.children) {
      String saved = child.savedBy.isEmpty() ? savedBy : child.savedBy;
      line(
          g,
          saved.isEmpty() ? Color.GRAY : colour(saved),
          1.5f,
          x,
          y,
          next + unit * weight(child) / 2,
          y + LEVEL);
      paintTree(g, child, next, unit, y + LEVEL, savedBy);
      next += unit * weight(child);
    }
    for (String technique : branch.cuts) {
      double tip = next + unit / 2;
      line(g, colours.apply(technique), 2, x, y, tip, y + LEVEL);
      line(g, colours.apply(technique), 4, tip - 7, y + LEVEL - 7, tip + 7, y + LEVEL + 7);
      line(g, colours.apply(technique), 4, tip - 7, y + LEVEL + 7, tip + 7, y + LEVEL - 7);
      next += unit;
    }
    double half =
        branch.label.isEmpty()
            ? 5
            : Math.max(10, Fonts.width(branch.label, Fonts.plain(14)) / 2.0 + 3);
    g.setColor(colour(savedBy));
    g.fill(
        new RoundRectangle2D.Double(
            x - half, y - Math.min(10, half), 2 * half, 2 * Math.min(10, half), 8, 8));
    new Text(branch.label, Fonts.plain(14), savedBy.isEmpty() ? Text.INK : Color.WHITE)
        .paint(g, x, y, Text.CENTRED);
  }

  private void paintIcicle(
      Graphics2D g, Branch branch, double left, double unit, double y, String inherited) {
    String savedBy = branch.savedBy.isEmpty() ? inherited : branch.savedBy;
    double row = (double) height() / levels;
    double width = unit * weight(branch);
    g.setColor(savedBy.isEmpty() ? Color.LIGHT_GRAY : colour(savedBy));
    g.fill(new Rectangle2D.Double(left, y, width > 4 ? width - 1 : width, row > 4 ? row - 1 : row));
    if (!branch.cuts.isEmpty()) {
      g.setColor(colours.apply(branch.cuts.get(0)));
      g.fill(new Rectangle2D.Double(left, y + 0.7 * row, width, 0.3 * row));
    }
    if (row >= 16 && width > 20 && width > Fonts.width(branch.label, Fonts.plain(13))) {
      new Text(branch.label, Fonts.plain(13), savedBy.isEmpty() ? Text.INK : Color.WHITE)
          .paint(g, left + width / 2, y + 0.4 * row, Text.CENTRED);
    }
    double next = left;
    for (Branch child : branch.children) {
      paintIcicle(g, child, next, unit, y + row, savedBy);
      next += unit * weight(child);
    }
  }

  private void paintProfile(Graphics2D g, double width) {
    long most = Collections.max(trace.levels().values());
    double unit = width / (trace.levels().lastKey() + 1);
    double base = height() - 30;
    g.setColor(Color.LIGHT_GRAY);
    trace
        .levels()
        .forEach(
            (level, states) -> {
              double bar = (base - 30) * (double) states / (double) most;
              g.fill(
                  new Rectangle2D.Double(
                      level * unit, base - bar, unit > 4 ? unit - 1 : unit, bar));
            });
    Text.label("The fullest level has " + most + " states").paint(g, 0, 12, Text.FLUSH_LEFT);
    Text.label("level 0").paint(g, 0, base + 16, Text.FLUSH_LEFT);
    Text.label("level " + trace.levels().lastKey()).paint(g, width, base + 16, Text.FLUSH_RIGHT);
  }

  private static void line(
      Graphics2D g, Color colour, float width, double x1, double y1, double x2, double y2) {
    g.setColor(colour);
    g.setStroke(new BasicStroke(width));
    g.draw(new Line2D.Double(x1, y1, x2, y2));
  }
}
