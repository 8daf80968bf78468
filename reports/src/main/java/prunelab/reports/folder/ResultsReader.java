package prunelab.reports.folder;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.BoundedInputStream;

/** Streams the records of {@code results.csv}, and refuses a file that is not whole. */
final class ResultsReader implements Closeable {
  private final Path file;
  private final long size;
  private final CSVParser parser;
  private final Iterator<CSVRecord> records;

  /** Where the latest record starts. */
  private long line;

  private ResultsReader(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw new BadFolderException(file + ": no such file; expected the folder of a run");
    }
    this.file = file;
    this.size = Files.size(file);
    // A sweep may still be appending. Only the bytes whose end we check are read.
    InputStream bytes = BoundedInputStream.builder().setPath(file).setMaxCount(size).get();
    InputStream content = BOMInputStream.builder().setInputStream(bytes).get();
    this.parser = CSVFormat.RFC4180.parse(new InputStreamReader(content, UTF_8.newDecoder()));
    this.records = parser.iterator();
  }

  static void forEachRow(Path file, Consumer<Row> action) throws IOException {
    try (ResultsReader reader = new ResultsReader(file)) {
      if (reader.size == 0) {
        return;
      }
      List<String> required = Column.required().stream().map(Column::heading).toList();
      RowParser rows = new RowParser(reader.readHeader(required), reader::where);
      for (List<String> cells = reader.next(); !cells.isEmpty(); cells = reader.next()) {
        action.accept(rows.parse(cells));
      }
    }
  }

  /** The header of a file that ends with a whole row and has the required columns. */
  static List<String> header(Path file, List<String> required) throws IOException {
    try (ResultsReader reader = new ResultsReader(file)) {
      return reader.readHeader(required);
    }
  }

  @Override
  public void close() throws IOException {
    parser.close();
  }

  private List<String> readHeader(List<String> required) throws IOException {
    List<String> header = next().stream().map(String::strip).toList();
    requireLineEnd();
    List<String> missing = required.stream().filter(name -> !header.contains(name)).toList();
    if (!missing.isEmpty()) {
      throw new BadFolderException(
          where() + ": expected a comma-separated header that has " + String.join(", ", missing));
    }
    for (String name : header) {
      boolean ours = Column.isFixed(name) || name.startsWith(Column.CUTS_PREFIX);
      if (ours && header.indexOf(name) != header.lastIndexOf(name)) {
        throw new BadFolderException(where() + ", column " + name + ": expected it only once");
      }
    }
    return header;
  }

  /** A row cut inside its last number would still parse, so only its line end proves it whole. */
  private void requireLineEnd() throws IOException {
    try (RandomAccessFile bytes = new RandomAccessFile(file.toFile(), "r")) {
      bytes.seek(size - 1);
      int last = bytes.read();
      if (last == '\n' || last == '\r') {
        return;
      }
    }
    try (Stream<String> lines = Files.lines(file, ISO_8859_1)) {
      line = lines.count();
    }
    throw new BadFolderException(
        where()
            + ": the last row has no line end, so it may be torn by an interrupted write."
            + " Run the sweep's command again to resume it, or delete that line, or add a line end if you know that it is whole.");
  }

  /** The cells of the next record that is not blank, or none at the end of the file. */
  private List<String> next() throws IOException {
    try {
      while (true) {
        line = parser.getCurrentLineNumber() + 1;
        if (!records.hasNext()) {
          return List.of();
        }
        List<String> cells = List.of(records.next().values());
        if (!cells.stream().allMatch(String::isBlank)) {
          return cells;
        }
      }
    } catch (UncheckedIOException e) {
      if (e.getCause() instanceof CharacterCodingException) {
        // The decoder reads ahead of the parser, so the exact line is unknown.
        throw new BadFolderException(where() + " or later: expected UTF-8; save it as CSV UTF-8");
      }
      if (e.getCause() instanceof CSVException) {
        throw new BadFolderException(
            where() + ": expected a quoted cell to end with a quote, then a comma or a line end");
      }
      throw new IOException(where() + ": " + e.getMessage(), e);
    }
  }

  private String where() {
    return file + ", line " + line;
  }
}
