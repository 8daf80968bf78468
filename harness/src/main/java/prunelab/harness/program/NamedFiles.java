package prunelab.harness.program;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prunelab.harness.backend.Digests;
import prunelab.harness.runner.Stamp;
import prunelab.input.BadInputException;

/**
 * The files that a program's commands name and do not write, with the programs that they call from
 * the {@code PATH}. What those files say is not read. Threads may share it.
 */
final class NamedFiles {
  private static final Pattern WORD =
      Pattern.compile("(?:'[^']*+'|\"[^\"]*+\"|[^\\s'\"<>|&;()`])++|>+");
  private static final Pattern SOURCE =
      Pattern.compile(".*\\.(sh|bash|awk|py|rb|pl|js|mjs|lua|jl|R|java|jar|class)");
  private static final Set<String> BEFORE_AN_OUTPUT = Set.of(">", ">>", "-o", "tee", "touch");
  private static final Set<String> BEFORE_A_CLASS_PATH =
      Set.of("-cp", "-classpath", "--class-path");

  /** These differ from one machine to the next, and are nobody's solver. */
  private static final Set<String> PLUMBING =
      Set.of(
          "sh", "bash", "env", "timeout", "time", "nice", "echo", "printf", "true", "false", "test",
          "[", "sleep", "cat", "head", "tail", "cut", "tee", "touch");

  private static final int DEEPEST_CLASS = 8;

  /** A folder has no stamp, as any file in it may come and go. */
  private record Seen(@Nullable Stamp stamp, String digest, boolean isCode) {}

  private final Path folder;
  private final Map<String, Optional<Seen>> byWord = new ConcurrentHashMap<>();

  private final Map<Path, Stamp> watched = new ConcurrentHashMap<>();

  NamedFiles(Path folder) {
    this.folder = folder;
  }

  /** By the words that name them. */
  Map<String, String> digests(String command) {
    List<String> words =
        WORD.matcher(command)
            .results()
            .map(match -> match.group().replaceAll("['\"]", ""))
            .toList();
    Set<String> outputs =
        IntStream.range(1, words.size())
            .filter(i -> BEFORE_AN_OUTPUT.contains(words.get(i - 1)))
            .mapToObj(words::get)
            .flatMap(word -> Stream.of(word, "./" + word))
            .collect(Collectors.toSet());
    Map<String, String> digests = new TreeMap<>();
    for (int i = 0; i < words.size(); i++) {
      boolean classPath = i > 0 && BEFORE_A_CLASS_PATH.contains(words.get(i - 1));
      // A word may be an option with a value, a list, or a whole command for another shell.
      Stream.concat(Stream.of(words.get(i)), Arrays.stream(words.get(i).split("[:= ]", -1)))
          .filter(part -> !part.isEmpty() && !outputs.contains(part))
          .forEach(
              part ->
                  byWord
                      .computeIfAbsent(part, first -> look(part, classPath))
                      .ifPresent(seen -> digests.put(part, seen.digest)));
    }
    return digests;
  }

  /** A file that is known to be code, though no command names it. */
  void watch(Path file) throws IOException {
    watched.put(file, Stamp.of(file));
  }

  private static BadInputException changed(Object file) {
    return new BadInputException(
        file
            + " has changed while it was being measured; run the command again, with --redo if it is another program now");
  }

  /**
   * After a run. A file that has changed is one that the program writes, unless it is a program.
   */
  void noteChanges() {
    watched.forEach(
        (file, stamp) -> {
          if (!stamp.holds()) {
            throw changed(folder.relativize(file));
          }
        });
    byWord.forEach(
        (word, known) ->
            known
                .filter(seen -> seen.stamp != null && !seen.stamp.holds())
                .ifPresent(
                    seen -> {
                      if (seen.isCode) {
                        throw changed(word);
                      }
                      byWord.put(word, Optional.empty());
                    }));
  }

  /** For after a build, which may have written them anew. */
  void lookAgain() throws IOException {
    watched.keySet().removeIf(Files::notExists);
    for (Path file : watched.keySet()) {
      watch(file);
    }
    byWord.replaceAll((word, known) -> known.flatMap(seen -> look(word, seen.stamp == null)));
  }

  private Optional<Seen> look(String word, boolean classPath) {
    String name =
        word.replaceFirst(
            "^(~|\\$HOME)(?=/)", Matcher.quoteReplacement(System.getProperty("user.home")));
    Stream<String> onThePath =
        PLUMBING.contains(word) || word.contains("/")
            ? Stream.empty()
            : Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
                .map(entry -> entry + "/" + word);
    try {
      Path file =
          Stream.concat(
                  Stream.of(name, name + ".class").map(folder::resolve),
                  onThePath.map(folder::resolve).filter(Files::isExecutable))
              .filter(
                  path ->
                      Files.isReadable(path)
                          && (classPath || Files.isRegularFile(path))
                          && Stream.of("/proc", "/sys", "/dev").noneMatch(path::startsWith))
              .findFirst()
              .orElse(null);
      if (file == null) {
        return Optional.empty();
      } else if (Files.isDirectory(file)) {
        return Optional.of(
            new Seen(
                null,
                Digests.ofTree(file, DEEPEST_CLASS, path -> path.toString().endsWith(".class")),
                true));
      }
      return Optional.of(
          new Seen(
              Stamp.of(file),
              Digests.ofCode(file, ""),
              Files.isExecutable(file) || SOURCE.matcher(file.toString()).matches()));
    } catch (InvalidPathException noFileName) {
      return Optional.empty();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
