package prunelab.harness.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import prunelab.harness.runner.Case;
import prunelab.harness.runner.Exit;
import prunelab.harness.runner.Result;
import prunelab.harness.runner.Words;
import prunelab.reports.folder.Status;

/** A user's checker, called as testlib's are. */
final class Checker {
  /**
   * Testlib's statuses for a wrong answer and for a malformed one. Any other is the checker's own
   * failure.
   */
  private static final List<Integer> REJECTIONS = List.of(1, 2, 4, 7, 8);

  private static final List<String> ANSWER_SUFFIXES = List.of(".ans", ".out", ".a");

  /** More than a sweep has on their way at once. */
  private static final int MOST_CASES_KEPT = 1000;

  private final String command;
  private final Path folder;
  private final Map<Case, Optional<String>> juries = new ConcurrentHashMap<>();

  Checker(String command, Path folder) {
    this.command = command;
    this.folder = folder;
  }

  /** The right output: from a file beside the case's own, or else as the supplier finds it. */
  Optional<String> jury(Case input, Supplier<Optional<String>> leastPruned) {
    if (!Template.has(command, "answer")) {
      return Optional.empty();
    }
    if (juries.size() > MOST_CASES_KEPT) {
      juries.clear();
    }
    return juries.computeIfAbsent(input, first -> beside(input).or(leastPruned));
  }

  Result judge(Result result, Path input, Path output, Path answer) {
    Exit exit =
        Tools.run(
            Template.withPaths(command, Map.of("input", input, "output", output, "answer", answer)),
            folder);
    String words = Words.quoted(exit.output() + "\n" + exit.errors());
    if (exit.status() == Status.SOLVED && exit.exitStatus() == 0) {
      return result;
    }
    return exit.status() == Status.SOLVED && REJECTIONS.contains(exit.exitStatus())
        ? result.failed(Status.WRONG, "the checker rejects its output" + words)
        : result.failed(Status.ERROR, "the checker ended with status " + exit.exitStatus() + words);
  }

  private static Optional<String> beside(Case input) {
    Optional<Path> file =
        Stream.ofNullable(input.file())
            .flatMap(
                path -> Stream.of(FilenameUtils.removeExtension(path.toString()), path.toString()))
            .flatMap(stem -> ANSWER_SUFFIXES.stream().map(suffix -> Path.of(stem + suffix)))
            .filter(path -> Files.isRegularFile(path) && !path.equals(input.file()))
            .findFirst();
    try {
      return file.isEmpty()
          ? Optional.empty()
          : Optional.of(new String(Files.readAllBytes(file.get()), UTF_8));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
