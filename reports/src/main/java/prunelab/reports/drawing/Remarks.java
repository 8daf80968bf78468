package prunelab.reports.drawing;

import java.util.List;

/** A column of text right of a plot, with a cell for each row. */
public record Remarks(String heading, List<Text> cells) {
  private static final int GAP = 24;

  public static Remarks plain(String heading, List<String> cells) {
    return new Remarks(heading, cells.stream().map(Text::label).toList());
  }

  Text head() {
    return new Text(heading, Text.BOLD, Text.INK);
  }

  int width() {
    return GAP + Math.max(head().width(), Text.widest(cells.stream()));
  }
}
