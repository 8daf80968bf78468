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
