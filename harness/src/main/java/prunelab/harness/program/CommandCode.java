package prunelab.harness.program;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import prunelab.harness.backend.Digests;
import prunelab.input.BadInputException;

/**
 * The files that a shell command depends on, as far as its words show: each file that it names,
 * each program that it calls, and the scripts and programs that those scripts name in turn.
 */
final class CommandCode {
  private static final Pattern WORD =
      Pattern.compile("(?:'[^']*'|\"[^\"]*\"|[^\\s'\"<>|&;()`])+|>+");
  private static final Pattern SCRIPT_WORD = Pattern.compile("[\\w./+-]+|>+");
  private static final Pattern SOURCE =
      Pattern.compile(
          ".*\\.(sh|bash|py|rb|pl|js|mjs|lua|jl|R|c|cc|cpp|cxx|h|hpp|rs|go|java|kt|hs|pas|jar|class)");
  private static final Set<String> BEFORE_AN_OUTPUT = Set.of(">", ">>", "-o", "tee", "touch");

  /** These differ from one machine to the next, and are nobody's solver. */
  private static final Set<String> PLUMBING =
      Set.of(
          "sh", "bash", "env", "timeout", "time", "nice", "echo", "printf", "true", "false", "test",
          "[", "sleep", "cat", "head", "tail", "cut", "tee", "touch");

  private static final int LONGEST_SCRIPT = 1 << 20;
  private static final int DEEPEST_CLASS = 8;
  private static final int DEEPEST_SOURCE = 4;
  private static final Pattern RECIPE =
      Pattern.compile(".*([Mm]akefile|CMakeLists\\.txt|Cargo\\.toml|go\\.mod|pom\\.xml)");

  private final Path directory;
  private final Map<String, String> digests = new TreeMap<>();

  /** The programs and sources, which unlike data may not change while they run. */
  private final Map<Path, FileTime> modified = new HashMap<>();

  CommandCode(List<String> commands, Path directory) throws IOException {
    this.directory = directory;
    for (String command : commands) {
      addCommand(command);
    }
  }

  /** Adds what a build reads, and returns a digest of that. */
  String addBuild(String command) throws IOException {
    CommandCode build = new CommandCode(List.of(command), directory);
    if (build.modified.keySet().stream()
        .noneMatch(file -> SOURCE.matcher(file.toString()).matches())) {
      // Such as make or cargo, which find the sources by themselves.
      build.digests.put(
          "the sources in " + directory.getFileName(),
          Digests.ofTree(
              directory,
              DEEPEST_SOURCE,
              file ->
                  SOURCE.matcher(file.toString()).matches()
                      || RECIPE.matcher(file.toString()).matches()));
    }
    digests.putAll(build.digests);
    modified.putAll(build.modified);
    return Digests.of(build.digests.toString());
  }

  private void addCommand(String command) throws IOException {
    List<String> words = inputs(WORD, command);
    for (int i = 0; i < words.size(); i++) {
      // A word may be a class path, an option with a value, or a whole command for another shell.
      boolean classPath = i > 0 && words.get(i - 1).matches("-cp|-classpath|--class-path");
      for (String part :
          Stream.concat(Stream.of(words.get(i)), Arrays.stream(words.get(i).split("[:= ]", -1)))
              .distinct()
              .toList()) {
        add(part, classPath);
      }
    }
  }

  Map<String, String> digests() {
    return digests;
  }

  /** Refuses to go on with a program that has been replaced since its digest was taken. */
  void requireUnchanged() throws IOException {
    for (Map.Entry<Path, FileTime> file : modified.entrySet()) {
      if (!Files.exists(file.getKey())
          || !Files.getLastModifiedTime(file.getKey()).equals(file.getValue())) {
        throw new BadInputException(
            file.getKey()
                + " has changed while it was being measured; run the command again, with --redo if it is another program now");
      }
    }
  }

  /** The words without their quotes, less those that name a file which the command writes. */
  private static List<String> inputs(Pattern word, String text) {
    List<String> words =
        new ArrayList<>(
            word.matcher(text)
                .results()
                .map(match -> match.group().replaceAll("['\"]", ""))
                .toList());
    Set<String> outputs = new HashSet<>();
    for (int i = 1; i < words.size(); i++) {
      if (BEFORE_AN_OUTPUT.contains(words.get(i - 1))) {
        outputs.addAll(List.of(words.get(i), "./" + words.get(i)));
      }
    }
    words.removeAll(outputs);
    return words;
  }

  private void add(String word, boolean classPath) throws IOException {
    String name =
        word.replaceFirst(
            "^(~|\\$HOME)(?=/)", Matcher.quoteReplacement(System.getProperty("user.home")));
    Optional<Path> named = existing(directory, name).or(() -> existing(directory, name + ".class"));
    if (named.filter(Files::isRegularFile).isPresent()) {
      addFile(word, named.get());
    } else if (named.isPresent() && classPath) {
      digests.put(
          "the classes in " + word,
          Digests.ofTree(named.get(), DEEPEST_CLASS, file -> file.toString().endsWith(".class")));
    } else if (!PLUMBING.contains(word) && !word.contains("/")) {
      Optional<Path> program =
          Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
              .flatMap(folder -> existing(directory, folder + "/" + word).stream())
              .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
              .findFirst();
      if (program.isPresent()) {
        addFile(word, program.get());
      }
    }
  }

  private void addFile(String name, Path file) throws IOException {
    if (modified.containsKey(file)
        || !Files.isReadable(file)
        || Stream.of("/proc", "/sys", "/dev").anyMatch(file::startsWith)) {
      return;
    }
    digests.put(name, name.endsWith(".jar") ? Digests.ofClasses(file) : Digests.ofFile(file));
    if (!isCode(file)) {
      return;
    }
    modified.put(file, Files.getLastModifiedTime(file));
    String text = Files.size(file) > LONGEST_SCRIPT ? "\0" : Files.readString(file, ISO_8859_1);
    if (!text.contains("\0")) {
      for (String word : new LinkedHashSet<>(inputs(SCRIPT_WORD, text))) {
        for (Path folder : List.of(directory, requireNonNull(file.getParent()))) {
          // A script names its neighbour as "$here/a.out", and Python names helper.py as helper.
          for (String spelling : List.of(word, word.replaceFirst("^\\w*/", ""), word + ".py")) {
            Optional<Path> used = existing(folder, spelling).filter(CommandCode::isCode);
            if (used.isPresent() && !PLUMBING.contains(used.get().getFileName().toString())) {
              addFile(spelling, used.get());
            }
          }
        }
      }
    }
  }

  private static boolean isCode(Path file) {
    return Files.isRegularFile(file)
        && (Files.isExecutable(file) || SOURCE.matcher(file.toString()).matches());
  }

  private static Optional<Path> existing(Path folder, String name) {
    try {
      return Optional.of(folder.resolve(name).toAbsolutePath().normalize())
          .filter(file -> !name.isEmpty() && Files.exists(file));
    } catch (InvalidPathException noFileName) {
      return Optional.empty();
    }
  }
}
