package prunelab.reports.drawing;

import java.awt.Graphics2D;
import java.util.List;
import java.util.stream.Stream;

/**
 * Two figures with the same rows, under one title. Each figure's title heads its panel, only the
 * left one names the rows, and the notes of both follow the shared ones.
 */
public record SideBySide(String title, List<String> notes, Figure left, Figure right)
    implements Drawing {
  private static final int TITLE_HEIGHT = 56;

  @Override
  public int width() {
    return Math.max(
        panel(left, true).leastWidth() + panel(right, false).leastWidth(),
        Sheet.textWidth(Text.title(title), allNotes()));
  }

  @Override
  public int height() {
    return TITLE_HEIGHT + panelHeight() + Sheet.LINE * allNotes().size();
  }

  @Override
  public void paint(Graphics2D g) {
    Sheet first = panel(left, true);
    Sheet second = panel(right, false);
    int split = (width() + first.leastWidth() - second.leastWidth()) / 2;
    Graphics2D inner = (Graphics2D) g.create();
    inner.translate(0, TITLE_HEIGHT);
    first.paint(inner, split, panelHeight());
    inner.translate(split, 0);
    second.paint(inner, width() - split, panelHeight());
    inner.dispose();
    Text.title(title).paint(g, Sheet.MARGIN, 40, Text.FLUSH_LEFT);
    Sheet.paintNotes(g, allNotes(), height());
  }

  private Sheet panel(Figure figure, boolean namesRows) {
    return Sheet.panel(figure, namesRows, left.hasHeadings() || right.hasHeadings());
  }

  private int panelHeight() {
    return Math.max(panel(left, true).leastHeight(), panel(right, false).leastHeight());
  }

  private List<String> allNotes() {
    return Stream.of(notes, left.notes(), right.notes()).flatMap(List::stream).distinct().toList();
  }
}
