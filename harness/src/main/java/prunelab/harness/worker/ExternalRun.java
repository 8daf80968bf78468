package prunelab.harness.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import prunelab.reports.folder.Status;
import prunelab.search.DeepThread;
import prunelab.search.Problem;
import prunelab.search.WrongAnswerException;

/** Runs a user's program on one case, in a process of its own, and reads its answer. */
public final class ExternalRun {
  private static final int MOST_OUTPUT_BYTES = 1 << 20;
  private static final long MEMORY_POLL_NANOS = 50_000_000;
  private static final int LONGEST_ANSWER = 100;

  /**
   * The program gets a process group of its own, with a watcher in it that reads a pipe from us.
   * When the pipe closes, even because we were killed, the watcher ends the group and all that it
   * spawned.
   */
  private static final String SUPERVISOR =
      """
      exec 3<&0
      ( (read -r _ <&3; rm -f "$2"; kill -9 0) >/dev/null & )
      exec sh -c "$1" <"$2" 3<&-
      """;

  private static final boolean HAS_SETSID =
      Stream.of("/usr/bin/setsid", "/bin/setsid").map(Path::of).anyMatch(Files::isExecutable);

  private ExternalRun() {}

  /** A solved result has passed the checker, but nobody has yet compared it with the optimum. */
  public static <I> Result of(
      Problem<I, ?> problem, String text, String command, long limitNanos, long limitBytes)
      throws IOException {
    Path input = Files.createTempFile("prunelab-case", ".in");
    try {
      Files.writeString(input, problem.framing().file(text));
      long started = System.nanoTime();
      Process process =
          builder(command, input).redirectError(ProcessBuilder.Redirect.DISCARD).start();
      FutureTask<byte[]> output =
          new FutureTask<>(() -> process.getInputStream().readNBytes(MOST_OUTPUT_BYTES + 1));
      new DeepThread(output).start();
      Status stop;
      double wallMs;
      try {
        stop = watch(process, output, started, limitNanos, limitBytes);
        wallMs = (System.nanoTime() - started) / 1e6;
      } finally {
        end(process);
      }
      if (stop != Status.SOLVED) {
        return Result.lost(
            stop,
            stop.failed() ? "it printed more than " + MOST_OUTPUT_BYTES + " bytes" : "",
            wallMs);
      } else if (process.exitValue() != 0) {
        return Worker.died("it ended with status", process.exitValue(), wallMs);
      }
      return read(
          problem, problem.parse(text), new String(DeepThread.await(output), UTF_8), wallMs);
    } catch (InterruptedException interrupted) {
      throw new IllegalStateException(interrupted);
    } finally {
      Files.deleteIfExists(input);
    }
  }

  private static ProcessBuilder builder(String command, Path input) {
    if (HAS_SETSID) {
      return new ProcessBuilder("setsid", "sh", "-c", SUPERVISOR, "sh", command, input.toString());
    }
    return (File.separatorChar == '/'
            ? new ProcessBuilder("sh", "-c", command)
            : new ProcessBuilder("cmd", "/c", command))
        .redirectInput(input.toFile());
  }

  /** Waits for the program. Returns why it must be stopped, or solved if it has ended by itself. */
  private static Status watch(
      Process process, Future<byte[]> output, long started, long limitNanos, long limitBytes)
      throws InterruptedException {
    while (true) {
      boolean ended =
          process.waitFor(
              Math.min(MEMORY_POLL_NANOS, limitNanos - (System.nanoTime() - started)),
              TimeUnit.NANOSECONDS);
      if (output.isDone() && DeepThread.await(output).length > MOST_OUTPUT_BYTES) {
        return Status.ERROR;
      } else if (System.nanoTime() - started >= limitNanos) {
        return Status.TIME_LIMIT;
      } else if (ended) {
        return Status.SOLVED;
      } else if (Stream.concat(Stream.of(process.toHandle()), process.descendants())
              .mapToLong(ExternalRun::peakBytes)
              .sum()
          > limitBytes) {
        return Status.MEMORY_LIMIT;
      }
    }
  }

  /** The most memory that a process has held, where the system tells; else 0. */
  private static long peakBytes(ProcessHandle process) {
    try (Stream<String> lines =
        Files.lines(Path.of("/proc", Long.toString(process.pid()), "status"))) {
      return lines
          .filter(line -> line.startsWith("VmHWM:"))
          .mapToLong(line -> 1024 * Long.parseLong(line.replaceAll("\\D", "")))
          .sum();
    } catch (IOException | UncheckedIOException goneOrNotLinux) {
      return 0;
    }
  }

  private static void end(Process process) throws IOException, InterruptedException {
    if (process.isAlive()) {
      // Some of them may have left the group.
      List<ProcessHandle> descendants = process.descendants().toList();
      process.toHandle().destroyForcibly();
      descendants.forEach(ProcessHandle::destroyForcibly);
    }
    process.getOutputStream().close();
    process.waitFor();
  }

  private static <I> Result read(Problem<I, ?> problem, I instance, String output, double wallMs) {
    String line = output.strip().replaceAll("\\s+", " ");
    try {
      WrongAnswerException.require(!line.isEmpty(), "it printed nothing");
      String answer = problem.answerIn(instance, line);
      WrongAnswerException.require(
          answer.length() <= LONGEST_ANSWER, "it printed far more than an answer");
      return new Result(Status.SOLVED, answer.replaceAll("\\p{Cntrl}", "?"), "", wallMs, null);
    } catch (WrongAnswerException wrong) {
      return Result.lost(Status.WRONG, String.valueOf(wrong.getMessage()), wallMs);
    } catch (NumberFormatException garbled) {
      return Result.lost(Status.WRONG, "its output is not a list of numbers", wallMs);
    }
  }
}
