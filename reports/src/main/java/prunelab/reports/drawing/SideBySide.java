package prunelab.reports.drawing;

import java.awt.Graphics2D;
import java.util.List;
import java.util.stream.Stream;

/**
 * Two figures with the same rows, under one title. Each figure's title heads its panel, only the
 * left one names the rows, and the notes of both follow the shared ones.
 */
public record SideBySide(String title, List<String> notes, Figure left, Figure right)
    implements Layout {
  private static final int TITLE_HEIGHT = 56;

  @Override
  public int width() {
    return Math.max(
        panel(left, true).leastWidth() + panel(right, false).leastWidth(),
        Sheet.textWidth(Text.title(title), allNotes()));
  }

  @Override
  public int height() {
    return panelHeight() + textHeight();
  }

  @Override
  public SideBySide titled(String newTitle) {
    return new SideBySide(newTitle, notes, left, right);
  }

  @Override
  public SideBySide withoutNotes() {
    return new SideBySide(title, List.of(), left.withoutNotes(), right.withoutNotes());
  }

  @Override
  public Size least() {
    Size first = panel(left, true).tightest();
    Size second = panel(right, false).tightest();
    return new Size(
        Math.max(first.width() + second.width(), Sheet.textWidth(Text.title(title), allNotes())),
        first.union(second).height() + textHeight());
  }

  @Override
  public void paint(Graphics2D g, Size size) {
    Sheet first = panel(left, true);
    Sheet second = panel(right, false);
    int split = (size.width() + first.tightest().width() - second.tightest().width()) / 2;
    int height = size.height() - textHeight();
    Graphics2D inner = (Graphics2D) g.create();
    inner.translate(0, titleHeight());
    first.paint(inner, split, height);
    inner.translate(split, 0);
    second.paint(inner, size.width() - split, height);
    inner.dispose();
    Text.title(title).paint(g, Sheet.MARGIN, 40, Text.FLUSH_LEFT);
    Sheet.paintNotes(g, allNotes(), size.height());
  }

  private int titleHeight() {
    return title.isEmpty() ? 0 : TITLE_HEIGHT;
  }

  private int textHeight() {
    return titleHeight() + Sheet.LINE * allNotes().size();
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
