package prunelab.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import prunelab.reports.folder.Status;

class StudiesIT {
  @TempDir Path directory;
  private Prunelab prunelab;

  @BeforeEach
  void setUp() {
    prunelab = new Prunelab(directory);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aWrongProgramIsCaughtAndTheInputShrunk() throws Exception {
    String sumBound =
        "sum=awk 'NR == 1 { w = $2 } NR == 2 { for (i = 1; i <= NF; i++) s += $i; print int((s + w - 1) / w) }'";
    assertThat(
            prunelab
                .run("hunt cats --for wrong --size 12 --budget 15s --out run --external", sumBound)
                .status())
        .isEqualTo(1);
    List<String> found = Files.readAllLines(directory.resolve("run/found.in"));
    assertThat(Integer.parseInt(found.get(0).replaceAll(" .*", ""))).isBetween(3, 6);
    assertThat(directory.resolve("run/found.ans"))
        .hasContent(prunelab.ok("solve cats run/found.in --config plain"));
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aHuntSaysWhatItCouldNotJudge() throws Exception {
    assertThat(prunelab.run("hunt cats --budget 1s --out typo --external a=./missing").status())
        .isEqualTo(2);
    var crash = prunelab.run("hunt cats --budget 1s --out crash --external a=false");
    assertThat(crash.status()).isEqualTo(1);
    assertThat(crash.out()).contains("a fails: it ended with status 1");
    assertThat(
            prunelab
                .run("hunt cats --for wrong --budget 1s --out slow --external", "a=sleep 9")
                .out())
        .contains("No fault showed on 0 inputs", "unjudged");
  }

  @Test
  void theReleasedPluginGetsEveryCommand() throws Exception {
    prunelab.buildPlugin(Prunelab.RELEASED_EXAMPLE, source -> source);
    Files.writeString(directory.resolve("one.in"), "4 10\n3 5 6 8\n");
    assertThat(prunelab.ok("--plugin my.jar list")).contains("subset-sum", "sticks");
    assertThat(prunelab.ok("solve subset-sum one.in --plugin my.jar")).isEqualTo("9\n");
    assertThat(prunelab.ok("generate subset-sum --size 5 --plugin my.jar")).startsWith("5 ");
    prunelab.ok("sweep subset-sum --size 8 --count 2 --repeats 1 --plugin my.jar --out sweep");
    assertThat(prunelab.rows("sweep")).hasSize(6).allMatch(row -> row.status() == Status.SOLVED);
    assertThat(prunelab.ok("ablate subset-sum --count 3 --plugin my.jar --out ablate"))
        .contains("supply-bound");
    assertThat(prunelab.ok("hunt subset-sum --size 12 --budget 1s --plugin my.jar --out hunt"))
        .contains("blog needs");
    assertThat(prunelab.ok("tree subset-sum one.in --plugin my.jar --out tree"))
        .contains("plain: ");
    assertThat(prunelab.ok("explain subset-sum supply-bound --plugin my.jar"))
        .contains("cannot beat the best", "no source", "with it (blog)");
    assertThat(prunelab.run("list --plugin one.in").err()).contains("META-INF/services");
  }
}
