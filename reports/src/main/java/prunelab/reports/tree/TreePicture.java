package prunelab.reports.tree;

import static java.util.stream.Collectors.joining;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import prunelab.reports.drawing.Drawing;
import prunelab.reports.drawing.Fonts;
import prunelab.reports.drawing.Palette;
import prunelab.reports.drawing.Rendering;
import prunelab.reports.drawing.Text;
import prunelab.reports.folder.OwnFiles;
import prunelab.reports.folder.Rule;
import prunelab.reports.text.Plural;

/**
 * The searches of some configs on one instance, one above the other, with a colour for each
 * technique.
 */
public final class TreePicture implements Drawing {
  private static final String STEM = "tree";
  private static final int LEAST_WIDTH = 1900;
  private static final int MARGIN = 30;
  private static final int LINE = 32;

  private final Text title;
  private final List<Text> legend = new ArrayList<>();
  private final List<Text> headings;
  private final List<TreePanel> panels;
  private final List<Text> notes = new ArrayList<>();

  private TreePicture(String title, List<Trace> traces, List<Rule> rules) {
    List<Rule> shown = inUse(rules, traces);
    Function<String, Color> colours = id -> Palette.ofRule(id, shown);
    Font headingFont = Fonts.plain(24).deriveFont(Font.BOLD);
    this.title = Text.title(title);
    List<Trace> trees = traces.stream().filter(trace -> !trace.hasQueue()).toList();
    shown.forEach(
        rule ->
            legend.add(
                new Text(rule.id() + ": " + rule.summary(), Text.BOLD, colours.apply(rule.id()))));
    headings =
        traces.stream().map(trace -> new Text(heading(trace), headingFont, Text.INK)).toList();
    panels = traces.stream().map(trace -> TreePanel.of(trace, traces, colours)).toList();
    // One key may be another with a sentence more.
    List<String> keys = panels.stream().map(TreePanel::key).distinct().toList();
    keys.stream()
        .filter(key -> keys.stream().filter(other -> other.startsWith(key)).count() == 1)
        .map(Text::note)
        .forEach(notes::add);
    if (trees.stream().anyMatch(trace -> trace.root().savers().findAny().isPresent())) {
      notes.add(
          Text.note(
              "A node in colour is one that the config below never visits, thanks to the rule of that colour. Moves are tried from left to right."));
    }
  }

  /**
   * Writes {@code tree.png}, which it returns, and with {@code svg} also {@code tree.svg}.
   *
   * @param rules in the order of the legend, which shows those that the picture has a colour for
   */
  public static Path write(
      OwnFiles files, boolean svg, String title, List<Trace> traces, List<Rule> rules)
      throws IOException {
    return Rendering.of(STEM, svg, () -> new TreePicture(title, traces, rules)).writeTo(files);
  }

  /** Those that cut or save something in a tree. */
  static List<Rule> inUse(List<Rule> rules, List<Trace> traces) {
    List<Trace> trees = traces.stream().filter(trace -> !trace.hasQueue()).toList();
    Set<String> savers =
        trees.stream().flatMap(trace -> trace.root().savers()).collect(Collectors.toSet());
    return rules.stream()
        .filter(
            rule ->
                savers.contains(rule.id())
                    || trees.stream()
                        .anyMatch(trace -> trace.cuts().getOrDefault(rule.id(), 0L) > 0))
        .toList();
  }

  /** The files that {@link #write} writes. */
  public static List<String> names(boolean svg) {
    return Rendering.names(STEM, svg);
  }

  @Override
  public int width() {
    Stream<Text> texts = Stream.of(List.of(title), legend, headings, notes).flatMap(List::stream);
    int widest =
        panels.stream().mapToInt(TreePanel::leastWidth).reduce(Text.widest(texts), Math::max);
    return Math.max(LEAST_WIDTH, widest + 2 * MARGIN);
  }

  @Override
  public int height() {
    return 3 * MARGIN
        + LINE * (legend.size() + notes.size() + 1)
        + panels.stream().mapToInt(panel -> panel.height() + 2 * LINE).sum();
  }

  @Override
  public void paint(Graphics2D g) {
    title.paint(g, MARGIN, 40, Text.FLUSH_LEFT);
    int y = paintLines(g, legend, 2 * MARGIN + LINE);
    for (int i = 0; i < panels.size(); i++) {
      headings.get(i).paint(g, MARGIN, y + LINE / 2.0, Text.FLUSH_LEFT);
      Graphics2D inner = (Graphics2D) g.create();
      inner.translate(MARGIN, y + 3 * LINE / 2);
      panels.get(i).paint(inner, width() - 2 * MARGIN);
      inner.dispose();
      y += panels.get(i).height() + 2 * LINE;
    }
    paintLines(g, notes, y);
  }

  /** Returns the height of the line after them. */
  private static int paintLines(Graphics2D g, List<Text> lines, int top) {
    for (int i = 0; i < lines.size(); i++) {
      lines.get(i).paint(g, MARGIN, top + LINE * i, Text.FLUSH_LEFT);
    }
    return top + LINE * lines.size();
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
        + Plural.of(trace.nodes(), "node")
        + (trace.outOfTime() ? ", stopped at the time limit" : "")
        + (cuts.isEmpty() ? "" : "; cuts: " + cuts);
  }
}
