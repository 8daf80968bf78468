package prunelab.reports.folder;

import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Appends rows to {@code results.csv}. Threads may share one. */
public final class ResultsWriter implements Closeable {
  private final List<String> header;
  private final Path file;
  private final OutputStream out;
  private @Nullable IOException broken;

  private ResultsWriter(Path file, List<String> header) throws IOException {
    this.file = file;
    this.header = header;
    // Unbuffered: a row reaches the system in one call, and outlives a kill of this process.
    this.out = new FileOutputStream(file.toFile(), /* append= */ true);
  }

  static ResultsWriter open(Path file, List<String> cuttingTechniques) throws IOException {
    List<String> columns =
        Stream.concat(
                Arrays.stream(Column.values()).map(Column::heading),
                cuttingTechniques.stream().distinct().map(id -> Column.CUTS_PREFIX + id))
            .toList();
    if (Files.exists(file) && Files.size(file) > 0) {
      // The user may have moved or added columns, so the file's own header decides.
      return new ResultsWriter(file, ResultsReader.header(file, columns));
    }
    Files.write(file, Csv.line(columns.toArray()));
    return new ResultsWriter(file, columns);
  }

  /**
   * Writes the whole row at once.
   *
   * @throws IllegalArgumentException if the row has cuts of a technique that has no column
   */
  public synchronized void write(Row row) throws IOException {
    Map<String, @Nullable Object> cells = new HashMap<>();
    for (Column column : Column.values()) {
      cells.put(column.heading(), column.valueIn(row));
    }
    row.cuts().forEach((id, cuts) -> cells.put(Column.CUTS_PREFIX + id, cuts));
    @Nullable Object[] ordered = new Object[header.size()];
    for (int i = 0; i < ordered.length; i++) {
      ordered[i] = cells.remove(header.get(i));
    }
    if (!cells.isEmpty()) {
      throw new IllegalArgumentException("results.csv has no column " + cells.keySet());
    }
    if (broken == null) {
      try {
        out.write(Csv.line(ordered));
        return;
      } catch (IOException failure) {
        // The row may be half written. Another after it would bury that in the middle of the file.
        broken =
            new IOException(
                "cannot write "
                    + file
                    + ": "
                    + failure.getMessage()
                    + "; mend that, and run the same command again",
                failure);
      }
    }
    throw broken;
  }

  @Override
  public synchronized void close() throws IOException {
    out.close();
  }
}
