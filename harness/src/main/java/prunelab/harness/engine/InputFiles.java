package prunelab.harness.engine;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import prunelab.input.BadInputException;

/** The files that {@code --input} names. Those of a folder form one family. */
final class InputFiles {
  /** What lies beside the tests of a judge or a benchmark, and is no case. */
  private static final Pattern NO_CASE =
      Pattern.compile(
          "(?i)\\..*|(readme|licen[cs]e).*|.*\\.(ans|out|a|sol|md|toml)|thumbs\\.db|desktop\\.ini");

  private InputFiles() {}

  /**
   * The file itself, or the folder's files by name: only those ending in {@code .in}, if it has
   * such.
   */
  static List<Path> of(Path input) throws IOException {
    if (!Files.isDirectory(input)) {
      return List.of(input);
    }
    try (Stream<Path> entries = Files.list(input)) {
      List<Path> files =
          entries
              .filter(Files::isRegularFile)
              .filter(file -> !NO_CASE.matcher(String.valueOf(file.getFileName())).matches())
              .sorted()
              .toList();
      if (files.isEmpty()) {
        throw new BadInputException(input + ": expected a folder with input files, found none");
      }
      List<Path> marked = files.stream().filter(file -> file.toString().endsWith(".in")).toList();
      return marked.isEmpty() ? files : marked;
    }
  }
}
