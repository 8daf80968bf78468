package prunelab.reports.page;

import java.util.List;
import java.util.stream.Stream;

/** A table that the reader can sort by any column. */
public record Table(String caption, List<Cell> headings, List<List<Cell>> rows) {
  /** The headings, then the rows. */
  public List<List<Cell>> allRows() {
    return Stream.concat(Stream.of(headings), rows.stream()).toList();
  }

  public Table captioned(String newCaption) {
    return new Table(newCaption, headings, rows);
  }
}
