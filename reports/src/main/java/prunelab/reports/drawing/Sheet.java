package prunelab.reports.drawing;

import java.awt.Graphics2D;
import java.util.List;
import java.util.stream.Stream;
import org.knowm.xchart.XYChart;

/**
 * Lays a figure out, alone or as a panel of a larger drawing.
 *
 * @param hasHeadings whether a line above the plot is kept for keys and the heads of remarks
 */
record Sheet(
    Figure figure,
    Text title,
    List<String> notes,
    boolean namesRows,
    boolean hasHeadings,
    int leastPlotWidth) {
  static final int MARGIN = 30;
  static final int LINE = 28;
  private static final int TITLE_HEIGHT = 80;
  private static final int ROW = 40;
  private static final int CELL = 130;
  private static final int TIGHT_ROW = 28;
  private static final int TIGHT_PLOT = 320;

  /** What a legend takes beside its labels. */
  private static final int LEGEND_MARKS = 120;

  /** XChart cuts a label of the legend short that takes more of its width than this. */
  private static final double LEGEND_SHARE = 0.44;

  static Sheet alone(Figure figure) {
    return new Sheet(
        figure, Text.title(figure.title()), figure.notes(), true, figure.hasHeadings(), 900);
  }

  static Sheet panel(Figure figure, boolean namesRows, boolean hasHeadings) {
    Text title = new Text(figure.title(), Text.BOLD.deriveFont(24f), Text.INK);
    return new Sheet(figure, title, List.of(), namesRows, hasHeadings, 520);
  }

  static int textWidth(Text title, List<String> notes) {
    return 2 * MARGIN + Math.max(title.width(), Text.widest(notes.stream().map(Text::note)));
  }

  static void paintNotes(Graphics2D g, List<String> notes, int bottom) {
    for (int i = 0; i < notes.size(); i++) {
      Text.note(notes.get(i)).paint(g, MARGIN, bottom - LINE * (notes.size() - i), Text.FLUSH_LEFT);
    }
  }

  int leastWidth() {
    return Math.max(frameWidth(leastPlotWidth), textWidth(title, notes));
  }

  /** With no room to spare, for a size of the user's choice. */
  Size tightest() {
    Axis y = plot().y();
    int legend = plot().keys().isEmpty() ? 0 : LEGEND_MARKS;
    int across = Math.max(TIGHT_PLOT, Text.label(plot().x().title()).width());
    int rows = Math.max(ROW * (plot().keys().size() + 1), TIGHT_ROW * (y.ticks().size() + 1));
    int down = Math.max(rows, y.named() ? 0 : TIGHT_PLOT);
    int width = Math.max(textWidth(title, notes), frameWidth(across) + legend);
    // The turned title may reach past the plot, as far as the ticks below it do.
    return new Size(
        width, top() + Math.max(down, Text.label(y.title()).width() - MARGIN) + bottom());
  }

  private int frameWidth(int plotWidth) {
    Axis x = plot().x();
    int forTicks =
        x.ticks().size() * Math.max(x.named() ? CELL : 0, Text.widest(labels(x.ticks())) + 16);
    int forKeys =
        figure.keys().stream().mapToInt(key -> Text.label(key.label()).width() + 64).sum();
    int forLegend = Text.widest(plot().keys().stream().map(Text::label));
    int forPlot = Math.max(Math.max(plotWidth, forTicks), forKeys);
    return left() + Math.max(forPlot + forLegend, (int) (forLegend / LEGEND_SHARE)) + right();
  }

  int leastHeight() {
    int rows = Math.max(plot().keys().size(), plot().y().ticks().size());
    return Math.max(plot().y().named() ? 480 : 900, top() + ROW * (rows + 1) + bottom());
  }

  void paint(Graphics2D g, int width, int height) {
    int plotWidth = width - right() - left();
    int plotHeight = height - bottom() - top();
    Graphics2D inner = (Graphics2D) g.create(left(), top(), plotWidth, plotHeight);
    XYChart painted = PlotPainter.paint(plot(), inner, plotWidth, plotHeight);
    inner.dispose();

    title.paint(g, MARGIN, TITLE_HEIGHT / 2.0, Text.FLUSH_LEFT);
    paintAxes(g, height, painted);
    paintKeys(g);
    paintRemarks(g, width, painted);
    paintNotes(g, notes, height);
  }

  private Plot plot() {
    return figure.plot();
  }

  private void paintAxes(Graphics2D g, int height, XYChart painted) {
    int left = left();
    int base = height - bottom();
    for (Axis.Tick tick : plot().x().ticks()) {
      Text.label(tick.label())
          .paint(g, left + painted.getScreenXFromChart(tick.position()), base + 10, Text.CENTRED);
    }
    for (Axis.Tick tick : rowLabels()) {
      Text.label(tick.label()).paint(g, left, levelOf(tick, painted), Text.FLUSH_RIGHT);
    }
    double middle = left + painted.getScreenXFromChart((plot().x().min() + plot().x().max()) / 2);
    Text.label(plot().x().title()).paint(g, middle, base + 16 + LINE, Text.CENTRED);
    Graphics2D turned = (Graphics2D) g.create();
    turned.rotate(-Math.PI / 2);
    Text.label(plot().y().title()).paint(turned, -(top() + base) / 2.0, MARGIN + 8, Text.CENTRED);
    turned.dispose();
  }

  private void paintKeys(Graphics2D g) {
    int x = left() + 24;
    for (Figure.Key key : figure.keys()) {
      g.setColor(key.colour());
      key.marker().paint(g, x, headingLevel(), 12);
      Text label = Text.label(key.label());
      label.paint(g, x + 22, headingLevel(), Text.FLUSH_LEFT);
      x += label.width() + 64;
    }
  }

  private void paintRemarks(Graphics2D g, int width, XYChart painted) {
    int x = width - right() + 8;
    for (Remarks column : figure.remarks()) {
      column.head().paint(g, x, headingLevel(), Text.FLUSH_LEFT);
      for (int row = 0; row < column.cells().size(); row++) {
        column
            .cells()
            .get(row)
            .paint(g, x, levelOf(plot().y().ticks().get(row), painted), Text.FLUSH_LEFT);
      }
      x += column.width();
    }
  }

  private List<Axis.Tick> rowLabels() {
    return namesRows ? plot().y().ticks() : List.of();
  }

  private double levelOf(Axis.Tick tick, XYChart painted) {
    return top() + painted.getScreenYFromChart(tick.position());
  }

  private int headingLevel() {
    return top() - LINE / 2;
  }

  private int top() {
    return (title.words().isEmpty() ? MARGIN : TITLE_HEIGHT) + (hasHeadings ? LINE : 0);
  }

  private int left() {
    return MARGIN
        + (plot().y().title().isEmpty() ? 0 : LINE + 8)
        + Text.widest(labels(rowLabels()));
  }

  private int right() {
    return MARGIN + figure.remarks().stream().mapToInt(Remarks::width).sum();
  }

  private int bottom() {
    return 64 + LINE * (notes.size() + 1);
  }

  private static Stream<Text> labels(List<Axis.Tick> ticks) {
    return ticks.stream().map(tick -> Text.label(tick.label()));
  }
}
