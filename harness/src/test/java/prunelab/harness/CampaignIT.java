package prunelab.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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
