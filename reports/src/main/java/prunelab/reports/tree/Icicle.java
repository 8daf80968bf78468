package prunelab.reports.tree;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.function.Function;
import prunelab.reports.drawing.Fonts;
import prunelab.reports.drawing.Text;

/**
 * A large search, with a row for each depth. Blocks snap to whole pixels, and those that vanish are
 * left out, so an SVG grows with the picture and not with the search.
 */
final class Icicle implements TreePanel {
  private static final Font MOVE = Fonts.plain(13);

  /** A block of more pixels than this can spare one as a gap. */
  private static final int GAPLESS = 4;

  private final Branch root;
  private final Function<String, Color> colours;
  private final int levels;

  Icicle(Branch root, Function<String, Color> colours) {
    this.root = root;
    this.colours = colours;
    levels = root.levels();
  }

  @Override
  public String key() {
    return "Each row is a depth, and a block is as wide as the nodes below it. Of the blocks under a pixel, a sample shows."
        + (root.hasCuts() ? " A coloured foot is a cut." : "");
  }

  @Override
  public int height() {
    return Math.min(TALLEST, LEVEL * levels);
  }

  @Override
  public void paint(Graphics2D g, int width) {
    paint(g, root, (double) width / root.size(), 0, 0, "");
  }

  /**
   * Each node takes a column of the width {@code unit}, after those of its children.
   *
   * @return the first column after the branch's
   */
  private int paint(
      Graphics2D g, Branch branch, double unit, int first, int depth, String savedBy) {
    int end = first;
    for (Branch child : branch.children) {
      end = paint(g, child, unit, end, depth + 1, child.savedByOr(savedBy));
    }
    end++;
    int left = (int) Math.round(unit * first);
    int right = (int) Math.round(unit * end);
    Rectangle block = new Rectangle(left, top(depth), right - left, top(depth + 1) - top(depth));
    if (!block.isEmpty()) {
      paintBlock(g, branch, block, savedBy);
    }
    return end;
  }

  private int top(int depth) {
    return depth * height() / levels;
  }

  private void paintBlock(Graphics2D g, Branch branch, Rectangle block, String savedBy) {
    g.setColor(savedBy.isEmpty() ? Color.LIGHT_GRAY : colours.apply(savedBy));
    g.fillRect(block.x, block.y, lessGap(block.width), lessGap(block.height));
    if (!branch.cuts.isEmpty()) {
      int foot = Math.max(1, 3 * block.height / 10);
      g.setColor(colours.apply(branch.cuts.get(0)));
      g.fillRect(block.x, block.y + block.height - foot, block.width, foot);
    }
    Text move = new Text(branch.label, MOVE, savedBy.isEmpty() ? Text.INK : Color.WHITE);
    if (block.height >= 16 && block.width > 20 && block.width > move.width()) {
      move.paint(g, block.getCenterX(), block.y + 0.4 * block.height, Text.CENTRED);
    }
  }

  private static int lessGap(int pixels) {
    return pixels > GAPLESS ? pixels - 1 : pixels;
  }
}
