package prunelab.reports.page;

import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;
import prunelab.reports.folder.Rule;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Statistic;
import prunelab.reports.stats.Interval;
import prunelab.reports.stats.Speedup;

/**
 * A cell of a table. The parts that do not apply are empty.
 *
 * @param aside what belongs to the text in every medium, such as its interval
 * @param remark what only the page has room for
 * @param value the number to sort by; without one, the text is used
 * @param style classes of the style sheet
 * @param anchor the id of an element of the page that the text links to
 */
public record Cell(
    String text, String aside, String remark, String value, String style, String anchor) {
  private static final String NUMBER = "number";

  /** A missing number, which sorts last. */
  public static final Cell NONE = numberLabel("–", "");

  public static Cell words(String text, String remark) {
    return new Cell(text, "", remark, "", "words", "");
  }

  public static Cell link(String text, String anchor) {
    return new Cell(text, "", "", "", "name", anchor);
  }

  /** A technique, with a link to its explanation. */
  public static Cell rule(String id) {
    return link(id, Rule.anchor(id));
  }

  public static Cell numberLabel(String text, String aside) {
    return new Cell(text, aside, "", "", NUMBER, "");
  }

  public static Cell number(String text, String aside, double value) {
    return new Cell(text, aside, "", Double.toString(value), NUMBER, "");
  }

  public static Cell of(@Nullable Double value, DoubleFunction<String> format) {
    return value == null ? NONE : number(format.apply(value), "", value);
  }

  public static Cell of(@Nullable Statistic statistic, Measure measure) {
    return statistic == null ? NONE : number(statistic.format(measure), "", statistic.value());
  }

  public static Cell of(@Nullable Speedup speedup) {
    if (speedup == null || !speedup.isKnown()) {
      return speedup == null ? NONE : numberLabel(speedup.format(), "");
    }
    Interval interval = speedup.interval();
    return number(speedup.format(), interval == null ? "" : interval.format(), speedup.factor())
        .remarked(interval == null ? "no interval" : "");
  }

  public static Cell count(long count) {
    return number(Long.toString(count), "", (double) count);
  }

  public Cell withText(String newText) {
    return new Cell(newText, aside, remark, value, style, anchor);
  }

  public Cell withAside(String newAside) {
    return new Cell(text, newAside, remark, value, style, anchor);
  }

  public Cell remarked(String newRemark) {
    return new Cell(text, aside, newRemark, value, style, anchor);
  }

  public Cell styled(String more) {
    return new Cell(text, aside, remark, value, style + " " + more, anchor);
  }

  public boolean isNumber() {
    return style.startsWith(NUMBER);
  }

  /** The text, with the aside in brackets. */
  public String inOneLine() {
    return aside.isEmpty() ? text : text + " (" + aside + ")";
  }
}
