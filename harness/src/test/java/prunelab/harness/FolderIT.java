package prunelab.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import prunelab.reports.folder.Row;
import prunelab.reports.folder.Status;

/** A folder loses nothing, holds nothing stale, and grows. */
@EnabledOnOs(OS.LINUX)
class FolderIT {
  @TempDir Path directory;
  private Prunelab prunelab;

  @BeforeEach
  void setUp() {
    prunelab = new Prunelab(directory);
  }

  @Test
  void noCommandChangesAUsersFiles() throws Exception {
    Files.createDirectory(directory.resolve("charts"));
    List<String> names =
        List.of(
            "claims.csv",
            "charts/my-ladder-time-annotated.png",
            "index.html",
            "report.txt",
            "tree.svg",
            "bench.png");
    for (String name : names) {
      Files.writeString(directory.resolve(name), "4");
    }
    String sweep = "sweep queens --configs blog --size 4 --nodes-only";
    for (String line :
        List.of(sweep, "hunt queens", "tree queens report.txt --svg", "bench queens")) {
      var outcome = prunelab.run(line + " --out .");
      assertThat(outcome.status()).as(line).isEqualTo(2);
      assertThat(outcome.err()).contains("prunelab did not write it");
    }
    names.forEach(name -> assertThat(directory.resolve(name)).hasContent("4"));
    Files.delete(directory.resolve("index.html"));
    prunelab.ok(sweep + " --out .");
    names.subList(0, 2).forEach(name -> assertThat(directory.resolve(name)).hasContent("4"));
  }

  @Test
  void aGrownFolderHasTheRowsOfAFreshRun() throws Exception {
    String large =
        "sweep sticks --configs L01,L04,L12 --size 12,16,20 --count 4 --node-limit 1e5 --nodes-only";
    String small =
        "sweep sticks --configs L01,L12 --size 16 --count 3 --node-limit 100 --nodes-only";
    prunelab.ok(small + " --out grown");
    long finished =
        prunelab.rows("grown").stream().filter(row -> row.status() == Status.SOLVED).count();
    assertThat(finished).isBetween(1L, 5L);
    assertThat(prunelab.run(large + " --out grown").err())
        .contains((36 - finished) + " rows run, " + finished + " reused");
    prunelab.ok(large + " --out fresh");
    assertThat(prunelab.facts("grown")).isEqualTo(prunelab.facts("fresh"));
    assertThat(prunelab.rows("grown")).extracting(Row::nodeLimit).containsOnly(100_000L);
    assertThat(prunelab.run(small + " --out grown").err())
        .contains("it has the config L04", "its node limit is 100000");
  }

  @Test
  void aChangedProgramIsRefusedUntilItsRowsAreRedoneAndErrorsAreRetried() throws Exception {
    String line = "sweep queens --configs best --size 8 --nodes-only --out run";
    String mine = "--external=mine=sh mine.sh";
    Path script =
        Files.writeString(
            directory.resolve("mine.sh"),
            "[ -e ready ] || { echo not ready >&2; exit 1; }; echo 92");
    assertThat(prunelab.run(line, mine).err()).contains("status 1", "not ready");
    Files.createFile(directory.resolve("ready"));
    assertThat(prunelab.run(line, mine).err()).contains("1 row run, 1 reused");
    assertThat(prunelab.statuses("run")).containsEntry("mine", Status.SOLVED);

    Files.writeString(script, "echo 93");
    var refused = prunelab.run(line, mine);
    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err()).contains("mine.sh", "--redo");
    assertThat(prunelab.run(line + " --redo", mine).err()).contains("1 row run, 1 reused");
    assertThat(prunelab.statuses("run")).containsEntry("mine", Status.WRONG);
  }

  @Test
  void shardsOfDifferentCodeDoNotMerge() throws Exception {
    for (int shard = 1; shard <= 2; shard++) {
      Files.writeString(directory.resolve("mine.sh"), "echo 2 # version " + shard);
      prunelab.run(
          "sweep queens --configs best --size 4,5 --nodes-only --shard "
              + shard
              + "/2 --out part"
              + shard,
          "--external=mine=sh mine.sh");
    }
    assertThat(prunelab.run("merge part1 part2 --out run").err())
        .contains("different code: mine.sh");
  }

  @Test
  void theJvmsVariablesReachAUsersProgramButNoWorker() throws Exception {
    Files.writeString(directory.resolve("big.in"), "1\n6 7 0 0\n");
    ProcessBuilder sweep =
        prunelab.command(
            "sweep knight-tours --configs best --nodes-only --node-limit 1e9 --input big.in --memory-limit 32m --out run",
            "--external=env=[ -n \"$_JAVA_OPTIONS\" ] && exec sleep 9");
    sweep.environment().put("_JAVA_OPTIONS", "-Xmx2048m -Xlog:gc");
    assertThat(sweep.redirectOutput(ProcessBuilder.Redirect.DISCARD).start().waitFor()).isZero();
    assertThat(prunelab.statuses("run"))
        .isEqualTo(Map.of("best", Status.MEMORY_LIMIT, "env", Status.TIME_LIMIT));
  }
}
