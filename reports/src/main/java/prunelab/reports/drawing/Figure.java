package prunelab.reports.drawing;

import java.awt.Color;
import java.awt.Graphics2D;
import java.util.List;
import java.util.stream.Stream;
import org.knowm.xchart.style.markers.Marker;

/**
 * A plot on a slide, with its title, axis labels and notes. It grows to fit long names and many
 * configs.
 *
 * @param notes lines under the plot that explain its marks
 * @param keys a legend above the plot, for charts whose right side holds remarks
 */
public record Figure(
    String title, List<String> notes, Plot plot, List<Remarks> remarks, List<Key> keys)
    implements Drawing {
  private static final int MARGIN = 30;
  private static final int TITLE_HEIGHT = 80;
  private static final int LINE = 28;
  private static final int ROW = 40;
  private static final int CELL = 130;

  /** What a mark means. */
  public record Key(String label, Color colour, Marker marker) {}

  public Figure(String title, List<String> notes, Plot plot) {
    this(title, notes, plot, List.of(), List.of());
  }

  public Figure withNotes(List<String> more) {
    return new Figure(
        title, Stream.concat(notes.stream(), more.stream()).toList(), plot, remarks, keys);
  }

  @Override
  public int width() {
    int forTicks =
        plot.x().ticks().size()
            * Math.max(plot.x().named() ? CELL : 0, Text.widest(labels(plot.x())) + 16);
    int forLegend = Text.widest(plot.keys().stream().map(Text::label));
    int forPlot = left() + Math.max(900, forTicks) + forLegend + right();
    int forText = Math.max(Text.title(title).width(), Text.widest(notes.stream().map(Text::note)));
    return Math.max(1600, Math.max(forPlot, forText + 2 * MARGIN));
  }

  @Override
  public int height() {
    int rows = Math.max(plot.keys().size(), plot.y().ticks().size());
    return Math.max(plot.y().named() ? 480 : 900, top() + ROW * (rows + 1) + bottom());
  }

  @Override
  public void paint(Graphics2D g) {
    int plotWidth = width() - right() - left();
    int plotHeight = height() - bottom() - top();
    Graphics2D inner = (Graphics2D) g.create(left(), top(), plotWidth, plotHeight);
    plot.paint(inner, plotWidth, plotHeight);
    inner.dispose();

    Text.title(title).paint(g, MARGIN, TITLE_HEIGHT / 2.0, Text.FLUSH_LEFT);
    paintAxes(g);
    paintKeys(g);
    paintRemarks(g);
    for (int i = 0; i < notes.size(); i++) {
      Text.note(notes.get(i))
          .paint(g, MARGIN, height() - LINE * (notes.size() - i), Text.FLUSH_LEFT);
    }
  }

  private void paintAxes(Graphics2D g) {
    int left = left();
    int base = height() - bottom();
    for (Axis.Tick tick : plot.x().ticks()) {
      Text.label(tick.label())
          .paint(g, left + plot.screenX(tick.position()), base + 10, Text.CENTRED);
    }
    for (Axis.Tick tick : plot.y().ticks()) {
      Text.label(tick.label()).paint(g, left, levelOf(tick), Text.FLUSH_RIGHT);
    }
    double middle = left + plot.screenX((plot.x().min() + plot.x().max()) / 2);
    Text.label(plot.x().title()).paint(g, middle, base + 16 + LINE, Text.CENTRED);
    Graphics2D turned = (Graphics2D) g.create();
    turned.rotate(-Math.PI / 2);
    Text.label(plot.y().title()).paint(turned, -(top() + base) / 2.0, MARGIN + 8, Text.CENTRED);
    turned.dispose();
  }

  private void paintKeys(Graphics2D g) {
    int x = left() + 24;
    for (Key key : keys) {
      g.setColor(key.colour());
      key.marker().paint(g, x, headingLevel(), 12);
      Text label = Text.label(key.label());
      label.paint(g, x + 22, headingLevel(), Text.FLUSH_LEFT);
      x += label.width() + 64;
    }
  }

  private void paintRemarks(Graphics2D g) {
    int x = width() - right() + 8;
    for (Remarks column : remarks) {
      column.head().paint(g, x, headingLevel(), Text.FLUSH_LEFT);
      for (int row = 0; row < column.cells().size(); row++) {
        column.cells().get(row).paint(g, x, levelOf(plot.y().ticks().get(row)), Text.FLUSH_LEFT);
      }
      x += column.width();
    }
  }

  private double levelOf(Axis.Tick tick) {
    return top() + plot.screenY(tick.position());
  }

  private int headingLevel() {
    return top() - LINE / 2;
  }

  private int top() {
    return TITLE_HEIGHT + (remarks.isEmpty() && keys.isEmpty() ? 0 : LINE);
  }

  private int left() {
    return MARGIN + (plot.y().title().isEmpty() ? 0 : LINE + 8) + Text.widest(labels(plot.y()));
  }

  private int right() {
    return MARGIN + remarks.stream().mapToInt(Remarks::width).sum();
  }

  private int bottom() {
    return 64 + LINE * (notes.size() + 1);
  }

  private static Stream<Text> labels(Axis axis) {
    return axis.ticks().stream().map(tick -> Text.label(tick.label()));
  }
}
