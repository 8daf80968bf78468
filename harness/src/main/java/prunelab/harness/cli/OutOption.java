package prunelab.harness.cli;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import prunelab.input.BadInputException;
import prunelab.reports.folder.OwnFiles;
import prunelab.reports.folder.RunFolder;

/** Where a command leaves its files. */
final class OutOption {
  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The folder to write (default: a new one under runs/).")
  @Nullable Path named;

  /** A folder for a command that cannot resume, and writes these files. The first is its result. */
  OwnFiles freshFolder(String label, List<String> names) throws IOException {
    OwnFiles files = folder(label).files();
    if (Files.exists(files.directory().resolve(names.get(0)))) {
      throw new BadInputException(
          files.directory() + " holds a " + names.get(0) + " already; name another folder");
    }
    files.requireFree(names);
    Files.createDirectories(files.directory());
    return files;
  }

  /** The named folder, or else a new dated one. Ask only when all input has proved good. */
  RunFolder folder(String label) throws IOException {
    if (named != null) {
      return new RunFolder(named);
    }
    Path runs = Files.createDirectories(Path.of("runs"));
    String name =
        DateTimeFormatter.ofPattern("yyyy-MM-dd-HHmmss", Locale.ROOT)
                .format(LocalDateTime.now(ZoneId.systemDefault()))
            + "-"
            + label;
    for (int copy = 1; ; copy++) {
      try {
        return new RunFolder(
            Files.createDirectory(runs.resolve(copy == 1 ? name : name + "-" + copy)));
      } catch (FileAlreadyExistsException taken) {
        // Another run started in the same second; try the next name.
      }
    }
  }
}
