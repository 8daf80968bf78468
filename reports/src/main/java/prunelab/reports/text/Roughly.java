package prunelab.reports.text;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Moves a "roughly" that every figure of a column has into its heading. */
public final class Roughly {
  public static final String PREFIX = "roughly ";

  private Roughly() {}

  /** The first row holds the headings, and the first column the names. */
  public static List<List<String>> once(List<List<String>> rows) {
    int width = rows.get(0).size();
    List<Integer> rough =
        IntStream.range(1, width).filter(column -> isRough(rows, column)).boxed().toList();
    List<List<String>> tidy = rows.stream().<List<String>>map(ArrayList::new).toList();
    for (List<String> row : tidy.subList(1, tidy.size())) {
      rough.forEach(column -> row.set(column, row.get(column).replace(PREFIX, "")));
    }
    List<String> headings = tidy.get(0);
    if (width > 2 && rough.size() == width - 1) {
      headings.set(0, headings.get(0) + ", all roughly");
    } else {
      rough.forEach(column -> headings.set(column, headings.get(column) + ", roughly"));
    }
    return tidy;
  }

  /** The same for a lone column, which comes back with its heading first. */
  public static List<String> inColumn(String heading, List<String> cells) {
    return once(
            Stream.concat(Stream.of(heading), cells.stream())
                .map(cell -> List.of("", cell))
                .toList())
        .stream()
        .map(row -> row.get(1))
        .toList();
  }

  private static boolean isRough(List<List<String>> rows, int column) {
    List<String> figures =
        rows.stream()
            .skip(1)
            .map(row -> row.get(column))
            .filter(cell -> cell.chars().anyMatch(Character::isDigit))
            .toList();
    return figures.size() > 1 && figures.stream().allMatch(cell -> cell.startsWith(PREFIX));
  }
}
