package prunelab.harness.program;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prunelab.harness.process.Supervisor;
import prunelab.harness.runner.Exit;
import prunelab.harness.toml.Keys;
import prunelab.reports.folder.Status;

/** The files that a solution opens in place of its standard input and output. */
record RunFiles(@Nullable String input, @Nullable String output) {
  static RunFiles of(Keys keys) {
    for (String key : keys.only("input", "output").names()) {
      if (!keys.requiredText(key).matches("[^/\\\\\\p{Cntrl}]*[^/\\\\\\p{Cntrl}.]")) {
        throw keys.error(key, "expected the name of a file, without a folder");
      }
    }
    return new RunFiles(keys.text("input").orElse(null), keys.text("output").orElse(null));
  }

  /**
   * Fills a run's own folder with the case, and with links by which its command finds its files.
   */
  Path fill(Path own, Path programs, Path test) throws IOException {
    try (Stream<Path> entries = Files.list(programs)) {
      for (Path entry : entries.toList()) {
        String name = String.valueOf(entry.getFileName());
        if (!name.equals(input) && !name.equals(output)) {
          Files.createSymbolicLink(own.resolve(name), entry);
        }
      }
    }
    if (input != null) {
      Files.copy(test, own.resolve(input));
    }
    return own;
  }

  /** The run, as if it had printed its file. What it did print may still hold its counters. */
  Exit read(Exit exit, Path own) throws IOException {
    if (output == null) {
      return exit;
    }
    Path file = own.resolve(output);
    long bytes = Files.isRegularFile(file) ? Files.size(file) : 0;
    String printed = exit.output();
    return new Exit(
        bytes > Supervisor.MOST_BYTES ? Status.ERROR : exit.status(),
        exit.exitStatus(),
        bytes == 0 ? "" : Supervisor.read(file),
        printed + (printed.isEmpty() || printed.endsWith("\n") ? "" : "\n") + exit.errors(),
        exit.cost());
  }
}
