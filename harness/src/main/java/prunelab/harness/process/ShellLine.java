package prunelab.harness.process;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.nio.file.Path;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A line for the shell, and where it runs.
 *
 * @param input the file on its standard input
 * @param isTool whether it is not measured, so that its waiting counts toward its limit in full
 */
public record ShellLine(String line, Path directory, Path input, boolean isTool) {
  /** Words that stand for themselves, of which the first sets no variable. */
  private static final Pattern PLAIN_WORDS =
      Pattern.compile(
          " *+([\\w@%+:,./][\\w@%+:,./-]*+|'[^']++')(?: (?:[\\w@%+=:,./ -]++|'[^']*+')*+)?");

  /** A shell has its own of these, which differ from the programs of the same name. */
  private static final Set<String> BUILT_IN =
      Set.of("echo", "printf", "kill", "pwd", "test", "time");

  public ShellLine(String line, Path directory, Path input) {
    this(line, directory, input, false);
  }

  /**
   * Whether it is more than a program and its arguments. A shell's start would count as the
   * program's time.
   */
  boolean needsShell() {
    Matcher words = PLAIN_WORDS.matcher(line);
    if (!words.matches() || BUILT_IN.contains(words.group(1))) {
      return true;
    }
    String program = words.group(1).replace("'", "");
    Stream<File> places =
        program.contains("/")
            ? Stream.of(new File(program.startsWith("/") ? null : directory.toFile(), program))
            : Stream.of(requireNonNullElse(System.getenv("PATH"), "").split(":"))
                .map(folder -> new File(folder, program))
                .filter(File::isAbsolute);
    // Of a program that is missing, the shell's own message is the one that users know.
    return places.noneMatch(file -> file.isFile() && file.canExecute());
  }
}
