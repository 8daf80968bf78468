package prunelab.reports.drawing;

import java.awt.BasicStroke;
import java.awt.Color;
import java.util.List;
import org.knowm.xchart.style.markers.Marker;
import org.knowm.xchart.style.markers.SeriesMarkers;

/**
 * Gives each config of a folder one look for all charts.
 *
 * <p>The colours are from the colour-blind-safe sets of Okabe and Ito and of Paul Tol. No seventeen
 * colours are distinct to every eye, so markers and dashes differ too. The three lists have coprime
 * lengths, which gives 340 looks.
 */
public record Palette(List<String> configs) {
  private static final int[] COLOURS = {
    0x000000, 0xE69F00, 0x56B4E9, 0x009E73, 0xD55E00, 0x0072B2, 0xCC79A7, 0x999933, 0x332288,
    0x44AA99, 0x882255, 0x777777, 0x117733, 0xEE3377, 0x997700, 0x6699CC, 0xAA4499
  };
  private static final List<Marker> MARKERS =
      List.of(
          SeriesMarkers.CIRCLE,
          SeriesMarkers.SQUARE,
          SeriesMarkers.DIAMOND,
          SeriesMarkers.TRIANGLE_DOWN,
          SeriesMarkers.OVAL);
  private static final List<BasicStroke> STROKES =
      List.of(new BasicStroke(3), dashed(12, 6), dashed(3, 4), dashed(14, 5, 3, 5));

  /** For marks that belong to no config. */
  public static final Color BLUE = new Color(0x0072B2);

  public static final Color VERMILION = new Color(0xD55E00);

  /** How one config is drawn. */
  public record Look(Color colour, Marker marker, BasicStroke stroke) {
    /** For marks that may pile up. */
    public Color faint() {
      return new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), 150);
    }
  }

  public Look of(String config) {
    int i = configs.indexOf(config);
    return new Look(
        new Color(COLOURS[i % COLOURS.length]),
        MARKERS.get(i % MARKERS.size()),
        STROKES.get(i % STROKES.size()));
  }

  private static BasicStroke dashed(float... pattern) {
    return new BasicStroke(3, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, pattern, 0);
  }
}
