package prunelab.reports.drawing;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.util.stream.Stream;

/** A line of text, with its look. */
public record Text(String words, Font font, Color colour) {
  public static final Color INK = new Color(0x222222);
  public static final Font LABEL = Fonts.plain(20);
  public static final Font BOLD = LABEL.deriveFont(Font.BOLD);

  // The share of a text's width that lies left of its anchor.
  public static final double FLUSH_LEFT = 0;
  public static final double CENTRED = 0.5;
  public static final double FLUSH_RIGHT = 1;

  public static Text title(String words) {
    return new Text(words, Fonts.plain(30).deriveFont(Font.BOLD), INK);
  }

  public static Text note(String words) {
    return new Text(words, Fonts.plain(18), INK);
  }

  public static Text label(String words) {
    return new Text(words, LABEL, INK);
  }

  public static int widest(Stream<Text> texts) {
    return texts.mapToInt(Text::width).max().orElse(0);
  }

  public int width() {
    return Fonts.width(words, Fallback.covering(words, font));
  }

  /** Paints it with its middle at the height {@code y}. */
  public void paint(Graphics2D g, double x, double y, double anchor) {
    g.setFont(Fallback.covering(words, font));
    g.setColor(colour);
    g.drawString(words, (float) (x - anchor * width()), (float) (y + 0.36 * font.getSize()));
  }
}
