package prunelab.reports.study;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Statistic;
import prunelab.reports.page.Table;
import prunelab.reports.stats.Interval;
import prunelab.reports.stats.Speedup;

/** Aligned columns for a terminal. The first is flush left, and the others are flush right. */
public final class TextTable {
  static final String NONE = "-";
  public static final String AT_LEAST = ">=";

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

  /** A table of the page, with each aside in brackets. */
  public static String of(Table table) {
    return align(
        table.allRows().stream()
            .map(row -> row.stream().map(cell -> ascii(cell.inOneLine())).toList())
            .toList());
  }

  /** A batch job's log is often ASCII, where other signs would become question marks. */
  public static String ascii(String text) {
    return text.replace("≥", AT_LEAST).replace('µ', 'u').replace("–", NONE).replace("→", "->");
  }

  public static String statistic(@Nullable Statistic statistic, Measure measure) {
    return statistic == null ? NONE : ascii(statistic.format(measure));
  }

  public static String factor(@Nullable Speedup speedup) {
    return speedup == null ? NONE : speedup.format();
  }

  public static String interval(@Nullable Speedup speedup) {
    return Optional.ofNullable(speedup).map(Speedup::interval).map(Interval::format).orElse(NONE);
  }
}
