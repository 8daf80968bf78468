package prunelab.harness.process;

import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prunelab.harness.runner.Environment;
import prunelab.reports.folder.Cost;
import prunelab.reports.folder.Status;

/** For systems that do not tell a child's CPU time or memory. Wall time stands in for the first. */
final class PortableSupervisor extends Supervisor {
  private volatile @Nullable Process running;

  PortableSupervisor() throws IOException {}

  @Override
  Usage supervise(ShellLine command, long limitNanos) throws IOException {
    clearOutputs();
    List<String> shell =
        File.separatorChar == '/'
            ? List.of("sh", "-c", command.line())
            : List.of("cmd", "/c", command.line());
    long started = System.nanoTime();
    Process process =
        Environment.forUser(shell)
            .directory(command.directory().toFile())
            .redirectInput(command.input().toFile())
            .redirectOutput(ProcessBuilder.Redirect.appendTo(output.toFile()))
            .redirectError(ProcessBuilder.Redirect.appendTo(errors.toFile()))
            .start();
    running = process;
    try {
      boolean ended = false;
      while (!ended && !floods() && System.nanoTime() - started <= limitNanos) {
        ended = process.waitFor(TICK_MILLIS, TimeUnit.MILLISECONDS);
      }
      long nanos = System.nanoTime() - started;
      if (!ended) {
        Stream.concat(process.descendants(), Stream.of(process.toHandle()))
            .forEach(ProcessHandle::destroy);
        process.waitFor(GRACE_MILLIS, TimeUnit.MILLISECONDS);
      }
      close();
      return new Usage(
          nanos > limitNanos ? Status.TIME_LIMIT : Status.SOLVED,
          process.waitFor(),
          Cost.ofWall(nanos / 1e6));
    } catch (InterruptedException interrupted) {
      throw new IllegalStateException(interrupted);
    }
  }

  @Override
  public void close() {
    Process process = running;
    if (process != null && process.isAlive()) {
      List<ProcessHandle> descendants = process.descendants().toList();
      process.destroyForcibly();
      descendants.forEach(ProcessHandle::destroyForcibly);
    }
  }
}
