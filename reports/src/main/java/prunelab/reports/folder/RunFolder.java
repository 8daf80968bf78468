package prunelab.reports.folder;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The files of one run. Content that cannot be used raises a {@link BadFolderException}. */
public record RunFolder(Path directory) {
  /** Where {@code results.csv} is, or will be. */
  public Path results() {
    return directory.resolve("results.csv");
  }

  /** The content of {@code run.json}, or empty without that file. */
  public Optional<RunInfo> info() throws IOException {
    return Files.exists(infoFile()) ? Optional.of(RunJson.read(infoFile())) : Optional.empty();
  }

  /** Replaces {@code run.json} in one step, so that no reader sees a part of it. */
  public void writeInfo(RunInfo info) throws IOException {
    Files.createDirectories(directory);
    RunJson.write(infoFile(), info);
  }

  /** Streams the rows of {@code results.csv}, which must exist, in the file's order. */
  public void forEachRow(Consumer<Row> action) throws IOException {
    ResultsReader.forEachRow(results(), action);
  }

  /** Opens {@code results.csv} for more rows, with a column for each technique's cuts. */
  public ResultsWriter append(List<String> cuttingTechniques) throws IOException {
    Files.createDirectories(directory);
    return ResultsWriter.open(results(), cuttingTechniques);
  }

  /** Where the inputs of wrong and failed runs are saved. */
  public Path faults() {
    return directory.resolve("faults");
  }

  /** Creates the folder if need be, and keeps other processes from writing it. */
  public FolderLock lock() throws IOException {
    return new FolderLock(directory);
  }

  /** The techniques that have a column in {@code results.csv}. */
  public List<String> cuttingTechniques() throws IOException {
    return ResultsReader.header(results(), List.of()).stream()
        .filter(name -> name.startsWith(Column.CUTS_PREFIX))
        .map(name -> name.substring(Column.CUTS_PREFIX.length()))
        .toList();
  }

  /** Cuts off a last row that has no line end, as an interrupted write leaves it. */
  public void dropTornRow() throws IOException {
    try (RandomAccessFile file = new RandomAccessFile(results().toFile(), "rw")) {
      long end = file.length();
      for (; end > 0; end--) {
        file.seek(end - 1);
        int last = file.read();
        if (last == '\n' || last == '\r') {
          break;
        }
      }
      if (end < file.length()) {
        file.setLength(end);
      }
    }
  }

  private Path infoFile() {
    return directory.resolve("run.json");
  }
}
