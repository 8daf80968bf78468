package prunelab.reports.study;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import prunelab.reports.page.Exhibit;
import prunelab.reports.page.Table;
import prunelab.reports.text.Plural;

/** Aligned columns for a terminal. The first is flush left, and the others are flush right. */
public final class TextTable {
  private static final int WIDTH = 100;
  private static final int NARROWEST_NAME = 24;
  private static final Pattern LINE = Pattern.compile("\\S.{0," + (WIDTH - 1) + "}(?= |$)|\\S+");

  private TextTable() {}

  public static String align(List<List<String>> rows) {
    int[] widths = new int[rows.get(0).size()];
    for (List<String> row : rows) {
      for (int i = 0; i < widths.length; i++) {
        widths[i] = Math.max(widths[i], width(row.get(i)));
      }
    }
    StringBuilder text = new StringBuilder();
    for (List<String> row : rows) {
      for (int i = 0; i < widths.length; i++) {
        String padding = " ".repeat(widths[i] - width(row.get(i)));
        text.append(i == 0 ? row.get(i) + padding : "  " + padding + row.get(i));
      }
      text.append('\n');
    }
    return text.toString();
  }

  /** A terminal gives a Chinese character two columns. */
  private static int width(String text) {
    return text.codePoints().map(point -> Character.isIdeographic(point) ? 2 : 1).sum();
  }

  /** Each sentence on a line of its own. */
  public static String lines(List<String> sentences) {
    return sentences.stream().map(sentence -> sentence + "\n").collect(joining());
  }

  /** Each sentence starts a line, and goes on in the next if it is too long. */
  public static String wrap(List<String> sentences) {
    return lines(
        sentences.stream()
            .flatMap(sentence -> LINE.matcher(ascii(sentence)).results())
            .map(line -> line.group())
            .toList());
  }

  /** Columns give way from the left until it fits, and then the middles of long names. */
  public static String of(Table table) {
    List<List<String>> rows =
        Stream.concat(Stream.of(table.headings()), table.rows().stream())
            .<List<String>>map(
                row -> new ArrayList<>(row.stream().map(cell -> ascii(cell.inOneLine())).toList()))
            .toList();
    List<Table.Room> rooms = new ArrayList<>(table.rooms());
    while (rooms.contains(Table.Room.NEVER)
        || (rooms.contains(Table.Room.IF_IT_FITS) && excess(rows) > 0)) {
      int column =
          rooms.indexOf(
              rooms.contains(Table.Room.NEVER) ? Table.Room.NEVER : Table.Room.IF_IT_FITS);
      rooms.remove(column);
      rows.forEach(row -> row.remove(column));
    }
    int most =
        Math.max(
            NARROWEST_NAME,
            rows.stream().mapToInt(row -> row.get(0).length()).max().orElse(0) - excess(rows));
    rows.forEach(
        row ->
            row.set(
                0,
                row.get(0)
                    .replaceFirst(
                        "(?<=^.{" + most / 2 + "}).{3,}(?=.{" + (most - most / 2 - 2) + "}$)",
                        "..")));
    return align(rows);
  }

  private static int excess(List<List<String>> rows) {
    return width(align(rows).lines().findFirst().orElse("")) - WIDTH;
  }

  /** The same with its notes. Its last rows give way to a line that says so. */
  public static String of(Exhibit exhibit, int mostLines) {
    Table table = exhibit.table();
    String notes = wrap(exhibit.notes());
    int room = Math.max(5, mostLines - (int) notes.lines().count() - 1);
    return table.rows().size() <= room
        ? of(table) + notes
        : of(
                new Table(
                    table.caption(),
                    table.headings(),
                    table.rows().subList(0, room - 1),
                    table.rooms()))
            + "The page has "
            + Plural.of(table.rows().size() - room + 1L, "more row")
            + ".\n"
            + notes;
  }

  /** A batch job's log is often ASCII, where other signs would become question marks. */
  public static String ascii(String text) {
    return text.replace("≥", ">=")
        .replace('µ', 'u')
        .replace("–", "-")
        .replace("→", "->")
        .replace('’', '\'');
  }
}
