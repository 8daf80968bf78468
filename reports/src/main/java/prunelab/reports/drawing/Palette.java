package prunelab.reports.drawing;

import java.awt.BasicStroke;
import java.awt.Color;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.knowm.xchart.style.markers.Marker;
import org.knowm.xchart.style.markers.SeriesMarkers;
import prunelab.reports.folder.Rule;

/**
 * Gives a config its colour by its name alone, so that it is the same in every chart. Names that
 * differ only in a final number take successive colours.
 *
 * <p>Most colours are from the colour-blind-safe sets of Okabe and Ito and of Paul Tol. No sixteen
 * are distinct to every eye, so markers and dashes differ too.
 *
 * @param configs those that stand together; any that share a colour get other markers and dashes
 */
public record Palette(List<String> configs) {
  private static final int[] COLOURS = {
    0x777777, 0xE69F00, 0x3FA0DC, 0x009E73, 0xD55E00, 0x0072B2, 0xCC79A7, 0x999933,
    0x332288, 0x44AA99, 0x882255, 0x8C510A, 0x117733, 0xEE3377, 0xAA4499, 0x7B61FF
  };

  /** Dark enough for white labels, and none is grey, which stands for no rule. */
  private static final int[] OF_RULES = {
    0xD55E00, 0x0072B2, 0x009E73, 0xAA4499, 0x8C510A, 0x332288, 0xEE3377, 0x999933, 0x3FA0DC
  };

  /** Any problem or program may have these configs, so no other name takes their colours. */
  private static final Map<String, Integer> RESERVED =
      Map.of("plain", 0x000000, "all", 0x004D55, "best", 0xCC1111);

  /** A multiplier under which no two techniques of a built-in problem share a colour. */
  private static final int SCATTER = 0xB2ADA655;

  private static final Pattern NUMBERED = Pattern.compile("(.*?)(\\d{1,9})");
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
      return withOpacity(150);
    }

    /** For the dots behind a line. */
    public Color wash() {
      return withOpacity(36);
    }

    private Color withOpacity(int alpha) {
      return new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), alpha);
    }
  }

  /** For one of the rules of a tree. The first colours are the most distinct. */
  public static Color ofRule(String id, List<Rule> rules) {
    int place = rules.stream().map(Rule::id).toList().indexOf(id);
    return new Color(OF_RULES[Math.floorMod(place, OF_RULES.length)]);
  }

  public static Color ofConfig(String name) {
    return new Color(RESERVED.getOrDefault(name, COLOURS[slot(name)]));
  }

  /** For lines that are neither configs nor techniques. */
  public static Look ofRank(int rank) {
    return look(new Color(COLOURS[rank % COLOURS.length]), rank);
  }

  public Look of(String config) {
    Color colour = ofConfig(config);
    long earlierAlike =
        configs.stream()
            .takeWhile(other -> !other.equals(config))
            .filter(other -> ofConfig(other).equals(colour))
            .count();
    int style = (RESERVED.containsKey(config) ? 0 : slot(config)) + (int) earlierAlike;
    return look(colour, style);
  }

  private static Look look(Color colour, int style) {
    return new Look(
        colour, MARKERS.get(style % MARKERS.size()), STROKES.get(style % STROKES.size()));
  }

  private static int slot(String name) {
    // A mix is known by its last technique, and those of one problem all differ in colour.
    String key = name.replaceFirst(".*\\+(no-)?", "");
    Matcher numbered = NUMBERED.matcher(key);
    return numbered.matches()
        ? (hash(numbered.group(1)) + Integer.parseInt(numbered.group(2))) % COLOURS.length
        : hash(key);
  }

  /** The top four bits of the product, which depend on every letter. */
  private static int hash(String text) {
    return (text.hashCode() * SCATTER) >>> 28;
  }

  private static BasicStroke dashed(float... pattern) {
    return new BasicStroke(3, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, pattern, 0);
  }
}
