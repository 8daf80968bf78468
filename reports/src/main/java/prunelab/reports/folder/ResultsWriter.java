package prunelab.reports.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/** Appends rows to {@code results.csv}. Threads may share one. */
public final class ResultsWriter implements Closeable {
  private static final CSVFormat CSV = CSVFormat.DEFAULT.builder().setRecordSeparator('\n').get();

  /** Picoseconds, so that the mean of many 50 ns runs keeps five digits. */
  private static final int DECIMALS = 9;

  private final List<String> header;
  private final OutputStream out;

  private ResultsWriter(Path file, List<String> header) throws IOException {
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
    Files.write(file, line(columns.toArray()));
    return new ResultsWriter(file, columns);
  }

  /**
   * Writes the whole row at once.
   *
   * @throws IllegalArgumentException if the row has cuts of a technique that has no column
   */
  public synchronized void write(Row row) throws IOException {
    Map<String, String> cells = new HashMap<>();
    for (Column column : Column.values()) {
      cells.put(column.heading(), cell(column.valueIn(row)));
    }
    row.cuts().forEach((id, cuts) -> cells.put(Column.CUTS_PREFIX + id, cell(cuts)));
    Object[] ordered = new Object[header.size()];
    Arrays.setAll(ordered, i -> cells.remove(header.get(i)));
    if (!cells.isEmpty()) {
      throw new IllegalArgumentException("results.csv has no column " + cells.keySet());
    }
    out.write(line(ordered));
  }

  @Override
  public synchronized void close() throws IOException {
    out.close();
  }

  private static byte[] line(Object[] cells) throws IOException {
    StringBuilder line = new StringBuilder();
    CSV.printRecord(line, cells);
    return line.toString().getBytes(UTF_8);
  }

  private static String cell(@Nullable Object value) {
    if (value instanceof Double number) {
      BigDecimal decimal =
          BigDecimal.valueOf(number)
              .setScale(DECIMALS, RoundingMode.HALF_EVEN)
              .stripTrailingZeros();
      return decimal.setScale(Math.max(1, decimal.scale())).toPlainString();
    }
    return value == null ? "" : FormulaGuard.apply(value.toString());
  }
}
