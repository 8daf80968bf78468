package prunelab.harness.program;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import prunelab.harness.backend.Digests;
import prunelab.harness.runner.Scratch;
import prunelab.harness.runner.UserFiles;
import prunelab.input.BadInputException;
import prunelab.search.Config;

/** A program's builds. Each command makes its own, so that none can be stale. */
final class Builds {
  /** What a build wrote to {@code {program}} and beside it. */
  record Built(Path program, String digest) {}

  private final ProgramFile file;
  private final NamedFiles named;
  private final Map<String, Built> byLine = new ConcurrentHashMap<>();
  private long lastEndMillis;

  Builds(ProgramFile file, NamedFiles named) {
    this.file = file;
    this.named = named;
  }

  /** Empty for a program without a build. */
  Optional<Built> of(Config config) {
    return lineOf(config).map(line -> byLine.computeIfAbsent(line, this::build));
  }

  /** Builds once more, late enough that a date in the build's files is another. */
  void again(Config config) {
    lineOf(config)
        .ifPresent(
            line -> {
              LockSupport.parkUntil((lastEndMillis / 1000 + 1) * 1000 + 20);
              byLine.put(line, build(line));
            });
  }

  private Optional<String> lineOf(Config config) {
    return Optional.ofNullable(file.build()).map(build -> file.switches().fill(build, config));
  }

  /** One at a time, also among the tasks of a cluster: builds share the files of their folder. */
  private Built build(String line) {
    synchronized (Builds.class) {
      try (Closeable unused = lock()) {
        Path home = Scratch.folder();
        Path program = home.resolve("program");
        Tools.require(
            "the build", Template.withPaths(line, Map.of("program", program)), file.folder());
        lastEndMillis = System.currentTimeMillis();
        named.lookAgain();
        Map<Path, String> digests = new TreeMap<>();
        for (Path written : UserFiles.code(home)) {
          // A link would lead to what the next config's build writes.
          if (Files.isSymbolicLink(written)) {
            Path original = written.toRealPath();
            Files.delete(written);
            Files.copy(original, written, StandardCopyOption.COPY_ATTRIBUTES);
          }
          digests.put(home.relativize(written), Digests.ofCode(written, home.toString()));
        }
        if (digests.isEmpty() && Template.has(line, "program")) {
          throw new BadInputException(
              "the build did not write {program}\n  The command was: " + line);
        }
        return new Built(program, Digests.of(digests.toString()));
      } catch (IOException failure) {
        throw new UncheckedIOException(failure);
      }
    }
  }

  private Closeable lock() throws IOException {
    if (!Files.isWritable(requireNonNull(file.path()))) {
      return () -> {};
    }
    FileChannel channel = FileChannel.open(file.path(), StandardOpenOption.WRITE);
    try {
      // Past the file's end, as on Windows a lock keeps readers out.
      channel.lock(Long.MAX_VALUE - 1, 1, false);
    } catch (IOException noLocksHere) {
      // Then other processes must take their chance.
    }
    return channel;
  }
}
