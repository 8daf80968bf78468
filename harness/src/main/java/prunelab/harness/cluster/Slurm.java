package prunelab.harness.cluster;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import prunelab.harness.engine.Cluster;
import prunelab.harness.engine.FolderOpener;
import prunelab.harness.runner.Environment;
import prunelab.harness.worker.Jvm;
import prunelab.harness.worker.Snapshot;
import prunelab.reports.folder.FolderLock;
import prunelab.reports.folder.Ledger;
import prunelab.reports.folder.OwnFiles;
import prunelab.reports.folder.PlanChange;
import prunelab.reports.folder.ResultsWriter;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.RunInfo;
import prunelab.reports.folder.Shard;
import prunelab.reports.folder.Shell;

/** Runs a plan as a Slurm job array, one task a shard, on a file system that all nodes share. */
public final class Slurm implements Cluster {
  /** Slurm's default bound on an array's indices. */
  public static final int MOST_SHARDS = 1000;

  private static final String SCRIPTS = "slurm";
  private static final String SHARDS = "shards";
  private static final String TASK_HEAP = "-Xmx1g";

  private final RunFolder folder;
  private final int shards;
  private final Path scripts;
  private final Path jobFile;

  private final List<String> words;
  private final List<String> sbatchOptions;

  /** Each task runs the user's own words, on its shard. */
  public Slurm(RunFolder folder, int shards, List<String> words, List<String> sbatchOptions) {
    this.words = words;
    this.sbatchOptions = sbatchOptions;
    this.folder = folder;
    this.shards = shards;
    scripts = folder.directory().toAbsolutePath().resolve(SCRIPTS);
    jobFile = scripts.resolve("job-id");
  }

  /** The folder of a shard of the run in {@code directory}. */
  public static RunFolder shardFolder(Path directory, Shard shard) {
    return new RunFolder(
        directory.resolve(SHARDS).resolve(shard.number() + "-of-" + shard.count()));
  }

  @Override
  public void prepare() throws IOException {
    OwnFiles files = folder.files();
    if (folder.info().isEmpty() || !Files.exists(scripts.resolve("task.sh"))) {
      files.requireFree(List.of(SCRIPTS, SHARDS));
    }
    if (Files.exists(jobFile)) {
      JobQueue.await(Files.readString(jobFile).strip());
    }
  }

  /** Submits the shards that are not finished, waits, and merges them. */
  @Override
  public void run(Ledger ledger, FolderOpener opener) throws IOException {
    if (ledger.open() == 0) {
      return;
    }
    folder.files().adopt(List.of(SCRIPTS, SHARDS));
    List<Integer> missing = openShards(ledger, opener);
    if (!missing.isEmpty()) {
      String job = submit(missing);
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
      JobQueue.await(job);
    }
    List<Integer> unfinished = new ArrayList<>();
    for (int number : missing) {
      if (!Ledger.of(shard(number), shard(number).info().orElseThrow()).isFinished()) {
        unfinished.add(number);
      }
    }
    if (!unfinished.isEmpty()) {
      throw new IOException(
          "shards "
              + list(unfinished)
              + " did not finish; see the logs in "
              + scripts
              + ", and run the same command again");
    }
    new Merge(IntStream.rangeClosed(1, shards).mapToObj(this::shard).toList()).into(folder, ledger);
  }

  private RunFolder shard(int number) {
    return shardFolder(folder.directory(), new Shard(number, shards));
  }

  /**
   * Gives each shard its part of the plan and of the rows that the folder has, and returns those
   * that lack some. Their files exist from here on, as NFS would remember that they once did not.
   */
  private List<Integer> openShards(Ledger ledger, FolderOpener opener) throws IOException {
    RunInfo info = folder.info().orElseThrow();
    List<Ledger> ledgers = new ArrayList<>();
    List<ResultsWriter> writers = new ArrayList<>();
    for (int number = 1; number <= shards; number++) {
      RunFolder shard = shard(number);
      RunInfo part = info.withShard(new Shard(number, shards));
      FolderLock.forget(shard.directory());
      Optional<RunInfo> earlier = shard.info();
      if (earlier.isPresent() && !PlanChange.between(earlier.get(), part).conflicts().isEmpty()) {
        // The plan has grown, and deals out its instances anew. Merged rows come back below.
        Files.deleteIfExists(shard.results());
        shard.writeInfo(part);
      }
      ledgers.add(opener.open(shard, part));
      writers.add(shard.append());
    }
    folder.forEachWholeRow(
        row -> {
          int shard = ledger.instanceOf(row) % shards;
          if (ledgers.get(shard).book(row)) {
            Merge.write(row, writers.get(shard));
          }
        });
    for (ResultsWriter writer : writers) {
      writer.close();
    }
    return IntStream.rangeClosed(1, shards)
        .filter(number -> !ledgers.get(number - 1).isFinished())
        .boxed()
        .toList();
  }

  private String submit(List<Integer> numbers) throws IOException {
    // A task may wait in the queue for days, and must then find the code that it was submitted
    // with.
    Path jar =
        Files.copy(
            Path.of(Snapshot.classPath()),
            Files.createDirectories(scripts).resolve("prunelab.jar"),
            StandardCopyOption.REPLACE_EXISTING);
    List<String> task =
        Jvm.command(
            List.of(
                "-XX:+UseSerialGC", TASK_HEAP, "-Dprunelab.launched=true", "-jar", jar.toString()));
    task.addAll(words);
    task.addAll(List.of("--task-of=" + folder.directory().toAbsolutePath(), "--task="));
    // The count is written out, as Slurm's own changes when a part of the array is submitted again.
    Path script =
        Files.writeString(
            scripts.resolve("task.sh"),
            "#!/bin/sh\n"
                + Environment.unsetInScript()
                + "exec "
                + Shell.quote(task)
                + "\"$SLURM_ARRAY_TASK_ID\"/"
                + shards
                + "\n");
    List<String> all =
        new ArrayList<>(
            List.of(
                "--job-name=prunelab",
                "--open-mode=append",
                "--output=" + scripts.toString().replace("%", "%%") + "/%a.log"));
    all.addAll(sbatchOptions);
    all.add("--array=" + list(numbers));
    return JobQueue.submit(all, script);
  }

  private static String list(List<Integer> numbers) {
    return numbers.stream().map(Object::toString).collect(joining(","));
  }
}
