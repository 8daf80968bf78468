package prunelab.reports.page;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import prunelab.reports.text.Roughly;

/** A table that the reader can sort by any column. */
public record Table(String caption, List<Cell> headings, List<List<Cell>> rows) {
  /** The headings, then the rows. */
  public List<List<Cell>> allRows() {
    return Stream.concat(Stream.of(headings), rows.stream()).toList();
  }

  public Table captioned(String newCaption) {
    return new Table(newCaption, headings, rows);
  }

  /** See {@link Roughly}. */
  public Table roughlyOnce() {
    List<List<Cell>> all = allRows();
    List<List<String>> texts =
        Roughly.once(all.stream().map(row -> row.stream().map(Cell::text).toList()).toList());
    List<List<Cell>> tidy =
        IntStream.range(0, all.size()).mapToObj(i -> reworded(all.get(i), texts.get(i))).toList();
    return new Table(caption, tidy.get(0), tidy.subList(1, tidy.size()));
  }

  private static List<Cell> reworded(List<Cell> row, List<String> texts) {
    return IntStream.range(0, row.size()).mapToObj(i -> row.get(i).withText(texts.get(i))).toList();
  }
}
