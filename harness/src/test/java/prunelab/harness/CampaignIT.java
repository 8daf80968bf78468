package prunelab.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import prunelab.reports.folder.Row;
import prunelab.reports.folder.Status;

@EnabledOnOs(OS.LINUX)
class CampaignIT {
  private static final String SWEEP =
      "sweep sticks --configs L03,L12 --size 16..30:2 --count 40 --node-limit 3e5 --nodes-only";
  private static List<String> undisturbed;

  @TempDir Path directory;
  private Prunelab prunelab;

  @BeforeEach
  void setUp() throws Exception {
    prunelab = new Prunelab(directory);
    if (undisturbed == null) {
      prunelab.ok(SWEEP + " --out whole");
      undisturbed = prunelab.facts("whole");
    }
  }

  private static void await(Callable<Boolean> condition) throws Exception {
    for (int tries = 0; !condition.call(); tries++) {
      assertThat(tries).as("tries").isLessThan(3000);
      Thread.sleep(10);
    }
  }

  private Process startUntilRows(String line, String folder, long bytes) throws Exception {
    Process process = prunelab.command(line + " --out " + folder).start();
    File results = directory.resolve(folder).resolve("results.csv").toFile();
    await(() -> results.length() > bytes || !process.isAlive());
    return process;
  }

  /** A process that nobody has reaped yet has no command any more. */
  private static boolean runs(ProcessHandle process) {
    return process.info().command().isPresent();
  }

  @Test
  void aKilledSweepWithATornRowResumesWithNothingLostOrDoubled() throws Exception {
    for (int kill = 1; kill <= 3; kill++) {
      Process harness = startUntilRows(SWEEP, "run", 10_000L * kill);
      List<ProcessHandle> workers = harness.descendants().toList();
      harness.destroyForcibly().waitFor();
      await(() -> workers.stream().noneMatch(CampaignIT::runs));
    }
    try (var results = new RandomAccessFile(directory.resolve("run/results.csv").toFile(), "rw")) {
      results.setLength(results.length() - 7);
    }
    prunelab.ok(SWEEP + " --jobs 1 --out run");
    assertThat(prunelab.facts("run")).isEqualTo(undisturbed);
    assertThat(prunelab.run(SWEEP + " --seed 2 --out run")).returns(2, Prunelab.Outcome::status);
    assertThat(prunelab.facts("run")).isEqualTo(undisturbed);
  }

  @Test
  void aLiveFolderIsRefusedAndADeadWorkerCostsOneRow() throws Exception {
    String endless =
        "sweep queens --configs plain --size 4,20,5 --time-limit 50s --nodes-only --jobs 1";
    Process harness = startUntilRows(endless, "run", 240);
    assertThat(prunelab.run(endless + " --out run").err()).contains("in use by another");
    harness.descendants().forEach(ProcessHandle::destroyForcibly);
    assertThat(harness.waitFor()).isEqualTo(1);
    assertThat(prunelab.rows("run"))
        .extracting(Row::status)
        .containsExactly(Status.SOLVED, Status.ERROR, Status.SOLVED);
  }

  @Test
  void aFullHeapIsAResult() throws Exception {
    prunelab.ok(
        "sweep knight-tours --configs plain+memo --family corner --size 8,4 --count 1 --memory-limit 32m --time-limit 30s --nodes-only --jobs 1 --out run");
    assertThat(prunelab.rows("run"))
        .extracting(Row::status)
        .containsExactly(Status.MEMORY_LIMIT, Status.SOLVED);
  }

  @Test
  void shardsMergeIntoTheWhole() throws Exception {
    for (int shard = 1; shard <= 3; shard++) {
      prunelab.ok(SWEEP + " --shard " + shard + "/3 --out part" + shard);
    }
    assertThat(prunelab.run("merge part1 part3 --out run").err()).contains("shard 2/3 is missing");
    Path json = directory.resolve("part2/run.json");
    Files.writeString(json, Files.readString(json).replace("\"cpu\" : \"", "\"cpu\" : \"another "));
    assertThat(prunelab.run("merge part1 part3 part2 --out run").err())
        .contains("different hardware");
    assertThat(prunelab.facts("run")).isEqualTo(undisturbed);
    assertThat(directory.resolve("run/index.html")).content(UTF_8).contains("another ");
  }

  @Test
  void eachExternalProgramGetsItsStatusAndLeavesNoProcess() throws Exception {
    Files.writeString(directory.resolve("one.in"), "5\n");
    Map<String, Status> programs =
        Map.of(
            "tie=echo 1 2 3 5", Status.SOLVED,
            "reads=read n; read end; [ $n$end = 50 ] && echo 1 2 4 5", Status.SOLVED,
            "spawns=sleep 987 & echo 1 2 4 5", Status.SOLVED,
            "worse=echo 1 2 3 4 5", Status.WRONG,
            "lies=echo 1 2 5", Status.WRONG,
            "mute=true", Status.WRONG,
            "hangs=sleep 987 & sleep 987", Status.TIME_LIMIT,
            "crashes=echo 1 2 4 5; exit 3", Status.ERROR,
            "floods=yes", Status.ERROR,
            "hoards=tail /dev/zero", Status.MEMORY_LIMIT);
    var outcome =
        prunelab.run(
            "sweep addition-chains --configs blog --input one.in --time-limit 1s --memory-limit 64m --repeats 1 --out run",
            programs.keySet().stream()
                .map(program -> "--external=" + program)
                .toArray(String[]::new));
    assertThat(outcome.status()).isEqualTo(1);
    Map<String, Status> statuses = prunelab.statuses("run");
    programs.forEach(
        (program, status) -> assertThat(statuses).containsEntry(program.split("=", 2)[0], status));
    assertThat(directory.resolve("run/faults/addition-chains-worse-1.in")).hasContent("5\n0\n");
    assertThat(directory.resolve("run/index.html")).content(UTF_8).contains("process start");
    await(
        () ->
            ProcessHandle.allProcesses()
                .noneMatch(
                    process -> process.info().commandLine().orElse("").endsWith("sleep 987")));
  }

  @Test
  void compareFindsChangedAnswersAndCounts() throws Exception {
    prunelab.ok("sweep queens --configs blog --size 6,8 --nodes-only --out old");
    assertThat(prunelab.ok("compare old old")).contains("No regression");
    String rows = Files.readString(directory.resolve("old/results.csv"));
    Path changed = Files.createDirectory(directory.resolve("new")).resolve("results.csv");
    for (var edit :
        Map.of(",91,2057,", "the answer was 92", ",92,8228,", "needs 2.00 times the nodes")
            .entrySet()) {
      Files.writeString(changed, rows.replace(",92,2057,", edit.getKey()));
      assertThat(prunelab.run("compare old new"))
          .returns(1, Prunelab.Outcome::status)
          .extracting(Prunelab.Outcome::out)
          .asString()
          .contains(edit.getValue());
    }
    Files.writeString(changed, rows.replace(",92,2057,", ",92,1000,"));
    assertThat(prunelab.ok("compare old new")).contains("No regression");
  }

  /** Runs where {@code .ci/with-slurm} has started a cluster. */
  @Test
  void slurmSubmitsAgainOnlyWhatWasCancelled() throws Exception {
    Assumptions.assumeTrue(System.getenv("PRUNELAB_TEST_SLURM") != null);
    String line = SWEEP + " --slurm --shards 3 --out run";
    Process first = prunelab.command(line + " --sbatch=--hold").start();
    Path jobFile = directory.resolve("run/slurm/job-id");
    await(() -> jobFile.toFile().length() > 0);
    String job = Files.readString(jobFile).strip();
    assertThat(
            new ProcessBuilder("sh", "-c", "scancel $0_2; scontrol release $0_1,$0_3", job)
                .start()
                .waitFor())
        .isZero();
    assertThat(first.waitFor()).isEqualTo(1);
    assertThat(prunelab.run(line))
        .returns(0, Prunelab.Outcome::status)
        .extracting(Prunelab.Outcome::err)
        .asString()
        .contains("for shards 2 of 3");
    assertThat(prunelab.facts("run")).isEqualTo(undisturbed);
  }
}
