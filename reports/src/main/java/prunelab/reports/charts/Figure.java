package prunelab.reports.charts;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.util.List;
import java.util.stream.Stream;
import org.knowm.xchart.internal.chartpart.IChart;

/**
 * A plot on a slide, with its title, axis labels and notes. It grows to fit long names and many
 * configs, and paints on any {@link Graphics2D}, so it is tied to no file format.
 *
 * @param notes lines under the plot that explain its marks
 * @param remarks labels in the right margin, at positions of the y axis
 */
record Figure(String title, List<String> notes, Plot plot, List<Axis.Tick> remarks)
    implements IChart {
  static final Color INK = new Color(0x222222);
  static final Font LABEL = Fonts.plain(20);

  private static final Font TITLE = Fonts.plain(30).deriveFont(Font.BOLD);
  private static final Font NOTE = Fonts.plain(18);
  private static final int MARGIN = 30;
  private static final int TOP = 80;
  private static final int LINE = 28;

  // The share of a text's width that lies left of its anchor.
  private static final double FLUSH_LEFT = 0;
  private static final double CENTRED = 0.5;
  private static final double FLUSH_RIGHT = 1;

  Figure(String title, List<String> notes, Plot plot) {
    this(title, notes, plot, List.of());
  }

  @Override
  public String getTitle() {
    return title;
  }

  @Override
  public int getWidth() {
    int forPlot = left() + 900 + widest(plot.keys().stream(), LABEL) + right();
    int forText = Math.max(Fonts.width(title, TITLE), widest(notes.stream(), NOTE)) + 2 * MARGIN;
    return Math.max(1600, Math.max(forPlot, forText));
  }

  @Override
  public int getHeight() {
    int rows = Math.max(plot.keys().size(), plot.y().ticks().size());
    return Math.max(900, TOP + 40 * rows + bottom());
  }

  @Override
  public void paint(Graphics2D g, int width, int height) {
    g.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    g.setColor(Color.WHITE);
    g.fillRect(0, 0, width, height);

    int left = left();
    int right = width - right();
    int base = height - bottom();
    Graphics2D inner = (Graphics2D) g.create(left, TOP, right - left, base - TOP);
    plot.paint(inner, right - left, base - TOP);
    inner.dispose();

    g.setColor(INK);
    text(g, title, TITLE, MARGIN, TOP / 2.0, FLUSH_LEFT);
    for (Axis.Tick tick : plot.x().ticks()) {
      text(g, tick.label(), LABEL, left + plot.screenX(tick.position()), base + 10, CENTRED);
    }
    for (Axis.Tick tick : plot.y().ticks()) {
      text(g, tick.label(), LABEL, left, TOP + plot.screenY(tick.position()), FLUSH_RIGHT);
    }
    for (Axis.Tick remark : remarks) {
      text(g, remark.label(), LABEL, right, TOP + plot.screenY(remark.position()), FLUSH_LEFT);
    }
    double middle = left + plot.screenX((plot.x().min() + plot.x().max()) / 2);
    text(g, plot.x().title(), LABEL, middle, base + 16 + LINE, CENTRED);
    for (int i = 0; i < notes.size(); i++) {
      text(g, notes.get(i), NOTE, MARGIN, height - LINE * (notes.size() - i), FLUSH_LEFT);
    }
    Graphics2D turned = (Graphics2D) g.create();
    turned.rotate(-Math.PI / 2);
    text(turned, plot.y().title(), LABEL, -(TOP + base) / 2.0, MARGIN + 8, CENTRED);
    turned.dispose();
  }

  private int left() {
    int forTitle = plot.y().title().isEmpty() ? 0 : LINE + 8;
    return MARGIN + forTitle + widest(plot.y().ticks().stream().map(Axis.Tick::label), LABEL);
  }

  private int right() {
    return MARGIN + widest(remarks.stream().map(Axis.Tick::label), LABEL);
  }

  private int bottom() {
    return 64 + LINE * (notes.size() + 1);
  }

  private static int widest(Stream<String> texts, Font font) {
    return texts.mapToInt(text -> Fonts.width(text, font)).max().orElse(0);
  }

  private static void text(
      Graphics2D g, String text, Font font, double x, double y, double anchor) {
    g.setFont(font);
    double baseline = y + 0.36 * font.getSize();
    g.drawString(text, (float) (x - anchor * Fonts.width(text, font)), (float) baseline);
  }
}
