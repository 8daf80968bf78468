package prunelab.reports.folder;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.BoundedInputStream;

/** Streams the whole rows of {@code results.csv}. */
final class ResultsReader implements Closeable {
  /** Takes a row, and its cells as they stand in the file. */
  @FunctionalInterface
  interface Action {
    void accept(Row row, List<String> cells) throws IOException;
  }

  /** It is sought before parsing, as a quoted heading before a semicolon is no CSV at all. */
  private static final Pattern OTHER_SEPARATOR =
      Pattern.compile("\\w\"?[;\t]\"?config|config\"?[;\t]\"?\\w");

  private final Path file;
  private final FileChannel channel;
  private final Collection<String> counters;
  private final long size;

  /** A row cut inside its last number would still parse, so only its line end proves it whole. */
  private final long wholeBytes;

  private final CSVParser parser;
  private final Iterator<CSVRecord> records;

  /** Where the latest record starts. */
  private long line;

  private List<String> header = List.of();

  ResultsReader(Path file, Collection<String> counters) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw new BadFolderException(file + ": no such file; expected the folder of a run");
    }
    this.file = file;
    this.counters = counters;
    // One opening serves for all, as a sweep may be appending to the file or replacing it.
    channel = FileChannel.open(file);
    size = channel.size();
    wholeBytes = afterLastLineEnd(channel, size);
    InputStream bytes =
        BoundedInputStream.builder()
            .setInputStream(Channels.newInputStream(channel))
            .setMaxCount(wholeBytes == 0 ? size : wholeBytes)
            .get();
    InputStream content = BOMInputStream.builder().setInputStream(bytes).get();
    parser = CSVFormat.RFC4180.parse(new InputStreamReader(content, UTF_8.newDecoder()));
    records = parser.iterator();
  }

  private static long afterLastLineEnd(FileChannel channel, long size) throws IOException {
    ByteBuffer last = ByteBuffer.allocate(1);
    long end = size;
    for (; end > 0; end--) {
      channel.read(last.clear(), end - 1);
      if (last.get(0) == '\n' || last.get(0) == '\r') {
        break;
      }
    }
    return end;
  }

  /**
   * In a file from elsewhere, each further column of numbers is a counter. One of ours has a column
   * of problems.
   */
  static List<String> foreignCounters(Path file) throws IOException {
    try (ResultsReader reader = new ResultsReader(file, List.of())) {
      List<String> header = reader.header();
      if (header.isEmpty()
          || header.containsAll(
              List.of(ResultColumn.PROBLEM.heading(), ResultColumn.PARAMS.heading()))) {
        return List.of();
      }
      Set<String> counters =
          new LinkedHashSet<>(header.stream().filter(Cost::mayBeCounter).toList());
      for (List<String> row = reader.next(); row.size() == header.size(); row = reader.next()) {
        List<String> cells = row;
        counters.removeIf(
            name ->
                !name.equals(Cost.NODES)
                    && !cells.get(header.indexOf(name)).matches("\\s*(\\d[\\d.eE+-]*)?\\s*"));
      }
      if (counters.isEmpty()
          && !header.contains(ResultColumn.WALL_MS.heading())
          && !header.contains(ResultColumn.CPU_MS.heading())) {
        throw new BadFolderException(
            file
                + ", line 1: expected a measure: cpu_ms, wall_ms, nodes, or another column of numbers. A time's column needs its unit, as in seconds");
      }
      return List.copyOf(counters);
    }
  }

  boolean isTorn() {
    return wholeBytes < size;
  }

  /** Empty for an empty file. */
  List<String> header() throws IOException {
    if (header.isEmpty() && size > 0) {
      requireCommas();
      header = next().stream().map(String::strip).toList();
      requireColumns();
    }
    return header;
  }

  void forEach(Action action) throws IOException {
    RowParser rows = new RowParser(header(), counters, this::where);
    for (List<String> cells = next(); !cells.isEmpty(); cells = next()) {
      action.accept(rows.parse(cells), cells);
    }
  }

  @Override
  public void close() throws IOException {
    parser.close();
  }

  private void requireCommas() throws IOException {
    ByteBuffer start = ByteBuffer.allocate(4096);
    channel.read(start, 0);
    String firstLine = ISO_8859_1.decode(start.flip()).toString().lines().findFirst().orElse("");
    Matcher separator = OTHER_SEPARATOR.matcher(firstLine);
    if (separator.find()) {
      throw new BadFolderException(
          file
              + ", line 1: expected commas between the columns, found "
              + (separator.group().contains(";") ? "semicolons" : "tabs")
              + "; save it as CSV with commas, and with points for decimals");
    }
  }

  private void requireColumns() {
    List<String> missing =
        ResultColumn.required().stream()
            .map(ResultColumn::heading)
            .filter(name -> !header.contains(name))
            .toList();
    if (!missing.isEmpty()) {
      throw new BadFolderException(
          where() + ": expected a comma-separated header that has " + String.join(", ", missing));
    }
    for (String name : header) {
      boolean ours = ResultColumn.isFixed(name) || Cost.isCounter(name, counters);
      if (ours && header.indexOf(name) != header.lastIndexOf(name)) {
        throw new BadFolderException(where() + ", column " + name + ": expected it only once");
      }
    }
  }

  /** Refuses a file whose last row may be torn. */
  void requireLineEnd() throws IOException {
    // A fault in the header, such as another encoding, is the likelier cause.
    header();
    if (isTorn()) {
      try (Stream<String> lines = Files.lines(file, ISO_8859_1)) {
        line = lines.count();
      }
      throw new BadFolderException(
          where()
              + ": the last row has no line end, so it may be torn by an interrupted write."
              + " Run the sweep's command again to resume it, or delete that line, or add a line end if you know that it is whole.");
    }
  }

  /** The cells of the next record that is not blank, or none at the end of the file. */
  private List<String> next() throws IOException {
    try {
      while (true) {
        line = parser.getCurrentLineNumber() + 1;
        if (!records.hasNext()) {
          return List.of();
        }
        List<String> cells = Arrays.asList(records.next().values());
        for (String cell : cells) {
          if (!cell.isBlank()) {
            return cells;
          }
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
