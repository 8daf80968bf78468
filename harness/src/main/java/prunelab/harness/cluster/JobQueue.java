package prunelab.harness.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import prunelab.harness.runner.Heartbeat;
import prunelab.input.BadInputException;

/** Slurm's commands. A job is named as {@code sbatch --parsable} names it: {@code ID[;CLUSTER]}. */
final class JobQueue {
  private static final Pattern JOB = Pattern.compile("(\\d+)(?:;(\\S+))?");
  private static final long LONGEST_PAUSE_MILLIS = 15_000;
  private static final int MOST_FAILED_POLLS = 20;

  private JobQueue() {}

  /** Submits a script, and returns the job. */
  static String submit(List<String> options, Path script) throws IOException {
    List<String> command = new ArrayList<>(List.of("sbatch"));
    // When it is quiet, sbatch does not say which job to wait for.
    options.stream().filter(option -> !option.matches("-Q|--qui(et?)?")).forEach(command::add);
    command.addAll(List.of("--parsable", script.toString()));
    String output = ask(command).orElseThrow(() -> new BadInputException("sbatch refused the job"));
    return output
        .lines()
        .map(String::strip)
        .filter(JOB.asMatchPredicate())
        .reduce((earlier, later) -> later)
        .orElseThrow(
            () ->
                new IOException(
                    "sbatch named no job; if squeue shows one, let it end, and run the same command again"));
  }

  /** Returns once the job has left the queue. */
  static void await(String job) throws IOException {
    Matcher parts = JOB.matcher(job);
    if (!parts.matches()) {
      return;
    }
    // Asking for the job by its id fails once Slurm has forgotten it, just as when Slurm is down.
    List<String> command =
        new ArrayList<>(List.of("squeue", "--me", "--all", "--noheader", "--format=%F"));
    if (parts.group(2) != null) {
      command.add("--clusters=" + parts.group(2));
    }
    long pause = 500;
    try (Heartbeat unused = new Heartbeat(() -> "waiting for job " + job)) {
      for (int failures = 0;
          failures < MOST_FAILED_POLLS;
          pause = Math.min(LONGEST_PAUSE_MILLIS, pause + pause / 8)) {
        Optional<String> queue = ask(command);
        if (queue.isPresent()
            && queue.get().lines().map(String::strip).noneMatch(parts.group(1)::equals)) {
          return;
        }
        failures = queue.isPresent() ? 0 : failures + 1;
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(pause));
      }
    }
    throw new IOException(
        "squeue keeps failing; run the same command again to go on waiting for job " + job);
  }

  /** A command's output, or empty if it failed. Its own messages reach the user. */
  private static Optional<String> ask(List<String> command) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
    // These would filter the queue, and a job that they hide would seem to have ended.
    builder.environment().keySet().removeIf(name -> name.startsWith("SQUEUE_"));
    Process process;
    try {
      process = builder.start();
    } catch (IOException absent) {
      throw new BadInputException("--slurm needs Slurm's " + command.get(0) + " on the PATH");
    }
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    return process.onExit().join().exitValue() == 0 ? Optional.of(output) : Optional.empty();
  }
}
