package prunelab.reports.folder;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The files of one run. Content that cannot be used raises a {@link BadFolderException}. */
public record RunFolder(Path directory) {
  public static final String INFO = "run.json";
  public static final String RESULTS = "results.csv";

  /** Where the inputs of wrong and failed runs are saved. */
  public static final String FAULTS = "faults";

  /** Where {@code results.csv} is, or will be. */
  public Path results() {
    return directory.resolve(RESULTS);
  }

  /** The content of {@code run.json}, or empty without that file. */
  public Optional<RunInfo> info() throws IOException {
    Path file = directory.resolve(INFO);
    return Files.exists(file) ? Optional.of(RunJson.read(file)) : Optional.empty();
  }

  /** Replaces {@code run.json}, which the caller knows to be ours. */
  public void writeInfo(RunInfo info) throws IOException {
    RunJson.write(Files.createDirectories(directory).resolve(INFO), info);
  }

  public OwnFiles files() throws IOException {
    return new OwnFiles(directory);
  }

  /** Creates the folder if need be, and keeps other processes from writing it. */
  public FolderLock lock() throws IOException {
    return FolderLock.take(directory);
  }

  /**
   * Streams the rows of {@code results.csv}, which must exist and be whole, in the file's order.
   */
  public void forEachRow(Consumer<Row> action) throws IOException {
    try (ResultsReader reader = new ResultsReader(results(), counters())) {
      reader.requireLineEnd();
      reader.forEach((row, cells) -> action.accept(row));
    }
  }

  /** The same for a run that may have been killed: it may have no rows, or a torn last one. */
  public void forEachWholeRow(Consumer<Row> action) throws IOException {
    if (Files.exists(results())) {
      try (ResultsReader reader = new ResultsReader(results(), counters())) {
        reader.forEach((row, cells) -> action.accept(row));
      }
    }
  }

  /** Whether {@code results.csv} has more than a header. */
  public boolean hasRows() throws IOException {
    if (!Files.exists(results())) {
      return false;
    }
    try (Stream<String> lines = Files.lines(results(), ISO_8859_1)) {
      return lines.skip(1).findAny().isPresent();
    }
  }

  /** Opens {@code results.csv} for more rows, and drops a torn last one. */
  public ResultsWriter append() throws IOException {
    return new ResultsWriter(this);
  }

  /**
   * Replaces each row by what the function makes of it, or drops it for null. Columns that the user
   * has added or moved stay, and each counter of {@code run.json} gets one.
   */
  public void rewrite(Function<Row, @Nullable Row> change) throws IOException {
    ResultsWriter.rewrite(results(), counters(), List.of(), change);
  }

  List<String> counters() throws IOException {
    Optional<RunInfo> info = info();
    return info.isPresent()
        ? info.get().counters()
        : Files.isRegularFile(results()) ? ResultsReader.foreignCounters(results()) : List.of();
  }
}
