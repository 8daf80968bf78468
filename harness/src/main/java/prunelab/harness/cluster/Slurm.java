package prunelab.harness.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import prunelab.harness.sweep.Ledger;
import prunelab.harness.sweep.Sweep;
import prunelab.input.BadInputException;
import prunelab.reports.folder.BadFolderException;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.RunInfo;
import prunelab.reports.folder.Shard;
import prunelab.reports.folder.Shell;

/** Runs a plan as a Slurm job array, one task a shard, on a file system that all nodes share. */
public final class Slurm {
  /** Slurm's default bound on an array's indices. */
  public static final int MOST_SHARDS = 1000;

  private static final long LONGEST_PAUSE_MILLIS = 15_000;
  private static final int MOST_FAILED_POLLS = 20;

  private final RunFolder folder;
  private final int shards;
  private final Path scripts;

  public Slurm(RunFolder folder, int shards) {
    this.folder = folder;
    this.shards = shards;
    scripts = folder.directory().toAbsolutePath().resolve("slurm");
  }

  /** The folder of a shard of the run in {@code directory}. */
  public static RunFolder shardFolder(Path directory, Shard shard) {
    return new RunFolder(
        directory.resolve("shards").resolve(shard.number() + "-of-" + shard.count()));
  }

  /**
   * Submits the shards that are not finished, waits and merges. The caller holds the folder's lock.
   *
   * @param task the command of an array task, which lacks only its last word, the shard
   * @return the number of faults
   */
  public long run(RunInfo info, List<String> task, List<String> sbatchOptions) throws IOException {
    RunInfo stored = Sweep.adopt(folder, info);
    if (Files.exists(folder.results())) {
      Ledger ledger = Ledger.of(folder, stored);
      if (ledger.open() > 0) {
        throw new BadFolderException(
            folder.directory()
                + " was started without Slurm; finish it without --slurm, or name another folder");
      }
      return ledger.faults();
    }
    Path jobFile = Files.createDirectories(scripts).resolve("job-id");
    if (Files.exists(jobFile)) {
      // An earlier attempt may have been interrupted while its tasks went on.
      await(Files.readString(jobFile).strip());
    }
    List<Integer> missing = unfinished();
    if (!missing.isEmpty()) {
      String job = submit(missing, task, sbatchOptions);
      Files.writeString(jobFile, job + "\n");
      System.err.println(
          "Submitted job "
              + job
              + " for shards "
              + list(missing)
              + " of "
              + shards
              + "; its logs are in "
              + scripts);
      await(job);
      missing = unfinished();
    }
    if (!missing.isEmpty()) {
      throw new IOException(
          "shards "
              + list(missing)
              + " did not finish; see the logs in "
              + scripts
              + ", and run the same command again");
    }
    return new Merge(IntStream.rangeClosed(1, shards).mapToObj(this::shardFolder).toList())
        .into(folder);
  }

  private RunFolder shardFolder(int number) {
    return shardFolder(folder.directory(), new Shard(number, shards));
  }

  private List<Integer> unfinished() throws IOException {
    List<Integer> numbers = new ArrayList<>();
    for (int number = 1; number <= shards; number++) {
      RunFolder shard = shardFolder(number);
      Optional<RunInfo> info = shard.info();
      if (info.isEmpty()
          || !Files.exists(shard.results())
          || Merge.ledgerOf(shard, info.get()).open() > 0) {
        numbers.add(number);
      }
    }
    return numbers;
  }

  private String submit(List<Integer> numbers, List<String> task, List<String> options)
      throws IOException {
    // The count is written out, as Slurm's own changes when a part of the array is submitted again.
    Path script =
        Files.writeString(
            scripts.resolve("task.sh"),
            "#!/bin/sh\nexec " + Shell.quote(task) + "\"$SLURM_ARRAY_TASK_ID\"/" + shards + "\n");
    List<String> command =
        new ArrayList<>(
            List.of(
                "sbatch",
                "--job-name=prunelab",
                "--open-mode=append",
                "--output=" + scripts.toString().replace("%", "%%") + "/%a.log"));
    command.addAll(options);
    command.addAll(List.of("--parsable", "--array=" + list(numbers), script.toString()));
    // The id may be followed by the cluster's name.
    return ask(command)
        .orElseThrow(() -> new BadInputException("sbatch refused the job"))
        .strip()
        .split(";", -1)[0];
  }

  private static void await(String job) throws IOException {
    long pause = 500;
    for (int failures = 0;
        failures < MOST_FAILED_POLLS;
        pause = Math.min(LONGEST_PAUSE_MILLIS, pause + pause / 8)) {
      // Asking for the job by its id fails once Slurm has forgotten it, just as when Slurm is down.
      Optional<String> queue = ask(List.of("squeue", "--me", "--all", "--noheader", "--format=%F"));
      if (queue.isPresent() && queue.get().lines().map(String::strip).noneMatch(job::equals)) {
        return;
      }
      failures = queue.isPresent() ? 0 : failures + 1;
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(pause));
    }
    throw new IOException(
        "squeue keeps failing; run the same command again to go on waiting for job " + job);
  }

  /** A command's output, or empty if it failed. Its own messages reach the user. */
  private static Optional<String> ask(List<String> command) throws IOException {
    Process process;
    try {
      process = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    } catch (IOException absent) {
      throw new BadInputException("--slurm needs Slurm's " + command.get(0) + " on the PATH");
    }
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    return process.onExit().join().exitValue() == 0 ? Optional.of(output) : Optional.empty();
  }

  private static String list(List<Integer> numbers) {
    return numbers.stream().map(Object::toString).collect(joining(","));
  }
}
