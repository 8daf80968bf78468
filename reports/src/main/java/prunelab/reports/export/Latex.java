package prunelab.reports.export;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import prunelab.reports.page.Cell;
import prunelab.reports.page.Exhibit;
import prunelab.reports.page.Table;

/** Tables as floats of booktabs, for {@code \input}. */
final class Latex {
  private static final String NEEDS = "% Needs \\usepackage{booktabs,graphicx}\n";

  /** A float cannot break, so a table of more lines than this goes on in another. */
  private static final int MOST_LINES = 30;

  /** A line of an aside: whole words, and an interval is never cut. */
  private static final Pattern LINE = Pattern.compile("\\S.{0,29}(?= |$)|\\S+");

  private static final String FLOAT =
      """
      \\begin{table}[htbp]
      \\centering\\small
      \\caption{%s}\\smallskip
      \\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%%
      \\begin{tabular}{%s}
      \\toprule
      %s\\midrule
      %s\\bottomrule
      \\end{tabular}}
      %s\\end{table}
      """;

  private Latex() {}

  static String of(List<Exhibit> exhibits) {
    String floats = exhibits.stream().map(Latex::of).collect(joining("\n"));
    return NEEDS + LatexText.definitionsFor(floats) + floats;
  }

  private static String of(Exhibit exhibit) {
    Table table = exhibit.table();
    List<String> bodies = bodies(table);
    StringBuilder floats = new StringBuilder();
    for (int i = 0; i < bodies.size(); i++) {
      floats.append(
          FLOAT.formatted(
              LatexText.words(table.caption()) + (i == 0 ? "" : " (continued)"),
              table.headings().stream().map(cell -> cell.isNumber() ? "r" : "l").collect(joining()),
              row(table.headings(), false),
              bodies.get(i),
              i == bodies.size() - 1 ? notes(exhibit.notes()) : ""));
    }
    return floats.toString();
  }

  /** The rows of each float. */
  private static List<String> bodies(Table table) {
    List<String> bodies = new ArrayList<>();
    String body = "";
    for (List<Cell> cells : table.rows()) {
      if (body.lines().count() >= MOST_LINES) {
        bodies.add(body);
        body = "";
      }
      body += (body.isEmpty() ? "" : "\\addlinespace[2pt]") + row(cells, true);
    }
    bodies.add(body);
    return bodies;
  }

  private static String notes(List<String> notes) {
    return notes.stream()
        .map(note -> LatexText.words(note) + (note.endsWith(".") ? "" : "\\par"))
        .collect(joining("\n", "\\par\\smallskip\\parbox{\\linewidth}{\\footnotesize\n", "}\n"));
  }

  /** Asides take further lines, as on the page. A heading may be a name, even over numbers. */
  private static String row(List<Cell> cells, boolean inBody) {
    List<List<String>> columns =
        cells.stream()
            .map(
                cell ->
                    lines(cell, inBody && cell.isNumber() ? LatexText::figure : LatexText::words))
            .toList();
    StringBuilder row = new StringBuilder();
    for (int i = 0; i < columns.stream().mapToInt(List::size).max().orElse(0); i++) {
      int line = i;
      row.append(
          columns.stream()
              .map(lines -> line < lines.size() ? lines.get(line) : "")
              .collect(joining(" & ", "", " \\\\\n")));
    }
    return row.toString();
  }

  private static List<String> lines(Cell cell, UnaryOperator<String> escape) {
    List<String> lines = new ArrayList<>(List.of(escape.apply(cell.text())));
    LINE.matcher(cell.aside())
        .results()
        .forEach(line -> lines.add("{\\scriptsize " + escape.apply(line.group()) + "}"));
    return lines;
  }
}
