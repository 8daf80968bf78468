package prunelab.harness.runner;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import prunelab.input.BadInputException;
import prunelab.reports.folder.OwnFiles;

/** Finds a user's tests, and their answers, under the names that judges give them. */
public final class UserFiles {
  /** What lies beside the tests of a judge or a benchmark, and is no case. */
  private static final Pattern NO_CASE =
      Pattern.compile(
          "(?i)(readme|licen[cs]e)(?!.*\\.in$).*|.*\\.(ans|out|a|sol|md|toml|ya?ml|desc|hint|png|interaction)|thumbs\\.db|desktop\\.ini");

  private static final Pattern NO_CONTENT = Pattern.compile("\\..*|__MACOSX|__pycache__");
  private static final Pattern NO_CODE =
      Pattern.compile("\\.(git|hg|svn|DS_Store|.*\\.sw.)|__pycache__");
  private static final Pattern INPUT_WORD = Pattern.compile("(?i)(?<![a-z])in(?=put|[^a-z]|$)");

  private UserFiles() {}

  /** Those of a folder and its subfolders, less what tools leave there, and the folders of runs. */
  public static List<Path> code(Path root) throws IOException {
    return below(root, NO_CODE);
  }

  private static List<Path> below(Path root, Pattern skipped) throws IOException {
    if (!Files.isDirectory(root)) {
      return List.of(root);
    }
    try (Stream<Path> all = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
      return all.filter(Files::isRegularFile)
          .filter(file -> isContent(file, root, skipped))
          .sorted()
          .toList();
    }
  }

  private static boolean isContent(Path path, Path root, Pattern skipped) {
    Path parent = requireNonNullElse(path.getParent(), root);
    return path.equals(root)
        || (!skipped.matcher(nameOf(path)).matches()
            && !Files.exists(path.resolve(OwnFiles.LIST))
            && isContent(parent, root, skipped));
  }

  /**
   * The file itself, or the tests in a folder: only those ending in {@code .in}, if it has such.
   */
  public static List<Path> tests(Path input) throws IOException {
    if (!Files.isDirectory(input)) {
      return List.of(input);
    }
    List<Path> files = new ArrayList<>(below(input, NO_CONTENT));
    files.removeIf(file -> NO_CASE.matcher(nameOf(file)).matches());
    Set<Path> answers =
        files.stream().flatMap(file -> answerOf(file).stream()).collect(Collectors.toSet());
    files.removeIf(file -> answers.contains(file.toAbsolutePath().normalize()));
    if (files.isEmpty()) {
      throw new BadInputException(input + ": expected a folder with input files, found none");
    }
    List<Path> marked =
        files.stream()
            .filter(file -> nameOf(file).toLowerCase(Locale.ROOT).endsWith(".in"))
            .toList();
    if (marked.isEmpty()) {
      return files;
    }
    Set<Path> withTests = marked.stream().map(Path::getParent).collect(Collectors.toSet());
    files.stream()
        .map(Path::getParent)
        .distinct()
        .filter(folder -> !withTests.contains(folder) && !input.equals(folder))
        .forEach(
            folder ->
                System.err.println(
                    "Left out "
                        + folder
                        + ": unlike the other tests, none of its files ends in .in."));
    return marked;
  }

  /** A name that only adds {@code .out} to the input's is what solvers write, and so no answer. */
  public static Optional<Path> answerOf(Path test) {
    Path input = test.toAbsolutePath().normalize();
    String name = nameOf(input);
    String stem = FilenameUtils.removeExtension(name);
    List<String> names =
        Stream.of(
                stem + ".ans",
                stem + ".out",
                stem + ".a",
                stem + ".OUT",
                name + ".ans",
                name + ".a",
                asOutput(name))
            .filter(other -> !other.equalsIgnoreCase(name + ".out"))
            .toList();
    Path folder = requireNonNull(input.getParent());
    Path outputs = folder.resolveSibling(asOutput(nameOf(folder)));
    return Stream.concat(
            names.stream().map(folder::resolve),
            Stream.concat(names.stream(), Stream.of(name, name + ".out"))
                .map(outputs::resolve)
                .filter(file -> !outputs.equals(folder)))
        .filter(file -> Files.isRegularFile(file) && !file.equals(input))
        // That is what a compiler calls a program.
        .filter(file -> !nameOf(file).equals("a.out") || !Files.isExecutable(file))
        .findFirst();
  }

  private static String asOutput(String name) {
    return INPUT_WORD
        .matcher(name)
        .replaceAll(
            word -> word.group().equals("IN") ? "OUT" : word.group().equals("In") ? "Out" : "out");
  }

  private static String nameOf(Path path) {
    return String.valueOf(path.getFileName());
  }
}
