package prunelab.reports.charts;

import static java.util.stream.Collectors.joining;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import prunelab.reports.tree.Trace;

/**
 * The searches of some configs on one instance, one above the other, with a colour for each
 * technique.
 */
public final class TreePicture {
  private static final int WIDTH = 1900;
  private static final int MARGIN = 30;
  private static final int LINE = 32;
  private static final int[] COLOURS = {
    0xD55E00, 0x0072B2, 0x009E73, 0xAA4499, 0x997700, 0x332288, 0x882255
  };

  private final String title;
  private final List<Trace> traces;
  private final List<TreePanel> panels;
  private final Map<String, String> techniques;
  private final List<String> notes = new ArrayList<>();

  private TreePicture(String title, List<Trace> traces, Map<String, String> techniques) {
    this.title = title;
    this.traces = traces;
    this.techniques = techniques;
    panels = traces.stream().map(trace -> new TreePanel(trace, this::colour)).toList();
    panels.stream().map(TreePanel::key).distinct().forEach(notes::add);
    if (traces.size() > 1 && traces.get(0).levels().isEmpty()) {
      notes.add(
          "A node in colour is one that the config below never visits, thanks to the technique of that colour. Moves are tried from left to right.");
    }
  }

  /**
   * The techniques are those that cut, each with its summary; the first gets the strongest colour.
   */
  public static void write(
      Path png, String title, List<Trace> traces, Map<String, String> techniques)
      throws IOException {
    Fonts.require();
    TreePicture picture = new TreePicture(title, traces, techniques);
    Files.write(png, Png.of(WIDTH, picture.height(), picture::paint));
  }

  private Color colour(String technique) {
    return new Color(
        COLOURS[Math.max(0, List.copyOf(techniques.keySet()).indexOf(technique)) % COLOURS.length]);
  }

  private int height() {
    return 3 * MARGIN
        + LINE * (techniques.size() + notes.size() + 1)
        + panels.stream().mapToInt(panel -> panel.height() + 2 * LINE).sum();
  }

  private void paint(Graphics2D g) {
    new Text(title, Fonts.plain(30).deriveFont(Font.BOLD), Text.INK)
        .paint(g, MARGIN, 40, Text.FLUSH_LEFT);
    int y = 2 * MARGIN + LINE;
    for (Map.Entry<String, String> technique : techniques.entrySet()) {
      new Text(
              technique.getKey() + ": " + technique.getValue(),
              Text.BOLD,
              colour(technique.getKey()))
          .paint(g, MARGIN, y, Text.FLUSH_LEFT);
      y += LINE;
    }
    for (int i = 0; i < panels.size(); i++) {
      new Text(heading(traces.get(i)), Fonts.plain(24).deriveFont(Font.BOLD), Text.INK)
          .paint(g, MARGIN, y + LINE / 2.0, Text.FLUSH_LEFT);
      Graphics2D inner = (Graphics2D) g.create();
      inner.translate(MARGIN, y + 3 * LINE / 2);
      panels.get(i).paint(inner, WIDTH - 2 * MARGIN);
      inner.dispose();
      y += panels.get(i).height() + 2 * LINE;
    }
    for (String note : notes) {
      new Text(note, Fonts.plain(18), Text.INK).paint(g, MARGIN, y, Text.FLUSH_LEFT);
      y += LINE;
    }
  }

  /** Such as {@code L07: 24 nodes; cuts: first-piece 3}. */
  public static String heading(Trace trace) {
    String cuts =
        trace.cuts().entrySet().stream()
            .filter(cut -> cut.getValue() > 0)
            .map(cut -> cut.getKey() + " " + cut.getValue())
            .collect(joining(", "));
    return trace.config()
        + ": "
        + (trace.stopped() ? "only the first " : "")
        + trace.nodes()
        + " nodes"
        + (cuts.isEmpty() ? "" : "; cuts: " + cuts);
  }
}
