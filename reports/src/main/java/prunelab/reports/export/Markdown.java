package prunelab.reports.export;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import prunelab.reports.page.Cell;
import prunelab.reports.page.Exhibit;
import prunelab.reports.page.Table;

/** Tables in GitHub's Markdown. */
final class Markdown {
  private static final Pattern MARKUP = Pattern.compile("[\\\\`*_\\[\\]<>|~^$&#@]");

  /** What would start a list within a note. */
  private static final Pattern LIST_MARK = Pattern.compile("^(\\d*)([-+.)])(?= )");

  private Markdown() {}

  static String of(List<Exhibit> exhibits) {
    return exhibits.stream().map(Markdown::of).collect(joining("\n"));
  }

  private static String of(Exhibit exhibit) {
    Table table = exhibit.table();
    return "### "
        + escape(table.caption())
        + "\n\n"
        + row(table.headings())
        + line(table.headings().stream().map(cell -> cell.isNumber() ? "---:" : "---"))
        + table.rows().stream().map(Markdown::row).collect(joining())
        + "\n"
        + exhibit.notes().stream().map(Markdown::note).collect(joining());
  }

  private static String note(String note) {
    return "- " + LIST_MARK.matcher(escape(note)).replaceFirst("$1\\\\$2") + "\n";
  }

  private static String row(List<Cell> cells) {
    return line(cells.stream().map(cell -> escape(cell.inOneLine())));
  }

  private static String line(Stream<String> cells) {
    return cells.collect(joining(" | ", "| ", " |\n"));
  }

  private static String escape(String text) {
    return MARKUP.matcher(text.replaceAll("\\p{Cntrl}", " ")).replaceAll("\\\\$0");
  }
}
