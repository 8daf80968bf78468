package prunelab.reports.page;

import java.util.List;
import java.util.stream.Stream;

/** A table with the notes that it takes to read it. */
public record Exhibit(Table table, List<String> notes) {
  /** The same, with these notes before its own. */
  public Exhibit after(List<String> warnings) {
    return new Exhibit(table, Stream.concat(warnings.stream(), notes.stream()).toList());
  }
}
