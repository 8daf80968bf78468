package prunelab.harness.program;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.FileUtils;
import prunelab.harness.backend.Digests;
import prunelab.input.BadInputException;

/**
 * A program's builds. They are kept in the user's cache, by the command and the code that made
 * them.
 */
final class Builds {
  private final String command;
  private final Path folder;
  private final String code;
  private final Map<String, Path> built = new ConcurrentHashMap<>();

  /** The code is a digest of all that the command reads. */
  Builds(String command, Path folder, String code) {
    this.command = command;
    this.folder = folder;
    this.code = code;
  }

  /** What the command writes to {@code {program}}, with this text for its switches. */
  Path of(String switches) {
    return built.computeIfAbsent(
        Template.withText(command, ProgramFile.SWITCHES, switches), this::build);
  }

  private Path build(String line) {
    Path home = cache().resolve(Digests.of(folder + "\n" + line + "\n" + code));
    Path program = home.resolve("program");
    try {
      if (!Files.exists(program)) {
        // Another process may be building the same, and none may see half a program.
        Path draft = Files.createDirectories(cache().resolve(UUID.randomUUID() + ".tmp"));
        try {
          Tools.require(
              "the build",
              Template.withPaths(line, Map.of("program", draft.resolve("program"))),
              folder);
          if (!Files.exists(draft.resolve("program"))) {
            throw new BadInputException(
                "the build did not write {program}\n  The command was: " + line);
          }
          Files.move(draft, home, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException failure) {
          if (!Files.exists(program)) {
            throw failure;
          }
        } finally {
          FileUtils.deleteQuietly(draft.toFile());
        }
      }
      return program;
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private static Path cache() {
    String home = System.getenv().getOrDefault("HOME", System.getProperty("user.home"));
    String chosen = System.getenv().getOrDefault("XDG_CACHE_HOME", "");
    return (chosen.isEmpty() ? Path.of(home, ".cache") : Path.of(chosen))
        .resolve("prunelab")
        .resolve("builds");
  }
}
