package prunelab.harness.process;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.input.BOMInputStream;
import prunelab.harness.runner.Exit;
import prunelab.harness.runner.Scratch;
import prunelab.reports.folder.Cost;
import prunelab.reports.folder.Status;

/** Runs commands one after another, each under limits, and ends all that they leave behind. */
public abstract class Supervisor implements AutoCloseable {
  /** Of each output. More on standard output is a fault, and of standard error the end is kept. */
  public static final int MOST_BYTES = 16 << 20;

  /** How often a running command is looked at. */
  static final long TICK_MILLIS = 20;

  /** What a command has to print its counters, once it is told that its time is over. */
  static final long GRACE_MILLIS = 500;

  final Path folder = Scratch.folder();

  // Files, because a child that keeps a pipe open would keep its reader waiting.
  final Path output = folder.resolve("output");
  final Path errors = folder.resolve("errors");

  /** What the system tells of a command that has ended or was stopped. */
  record Usage(Status status, int exitStatus, Cost cost) {}

  Supervisor() throws IOException {}

  /** The best one that this system allows. */
  public static Supervisor start(long memoryBytes) throws IOException {
    return Descendants.canBeWatched() ? new LinuxSupervisor(memoryBytes) : new PortableSupervisor();
  }

  /** Writes a file for the next command, in place of the last one of that name. */
  public Path file(String name, String text) throws IOException {
    return file(name, PrintedText.bytes(text));
  }

  public Path file(String name, byte[] content) throws IOException {
    Path file = folder.resolve(name);
    // Some file systems flush a file that is overwritten.
    Files.deleteIfExists(file);
    return Files.write(file, content);
  }

  /** An empty folder for the next command, in place of the last one. */
  public Path emptyFolder() throws IOException {
    Path empty = folder.resolve("work");
    FileUtils.deleteDirectory(empty.toFile());
    return Files.createDirectory(empty);
  }

  public Exit run(ShellLine command, long limitNanos) throws IOException {
    Usage usage = supervise(command, limitNanos);
    boolean flooded = Files.size(output) > MOST_BYTES;
    return new Exit(
        flooded ? Status.ERROR : usage.status,
        usage.exitStatus,
        flooded ? "" : read(output),
        read(errors),
        usage.cost);
  }

  abstract Usage supervise(ShellLine command, long limitNanos) throws IOException;

  /** Empties both outputs, for a command that appends to them. */
  void clearOutputs() throws IOException {
    for (Path file : List.of(output, errors)) {
      if (!file.toFile().exists() || Files.size(file) > 0) {
        file(String.valueOf(file.getFileName()), "");
      }
    }
  }

  /** Keeps standard error from filling the disk, and tells whether standard output is too long. */
  boolean floods() throws IOException {
    if (Files.size(errors) > MOST_BYTES) {
      Files.write(errors, new byte[0]);
    }
    return Files.size(output) > MOST_BYTES;
  }

  /** Text as a program has written it, or the end of a long one. */
  public static String read(Path file) throws IOException {
    if (Files.size(file) == 0) {
      return "";
    }
    try (InputStream in = BOMInputStream.builder().setPath(file).get()) {
      in.skipNBytes(Math.max(0, Files.size(file) - MOST_BYTES));
      return PrintedText.of(in.readAllBytes());
    }
  }

  /** Ends a command that is under way, too. */
  @Override
  public abstract void close();
}
