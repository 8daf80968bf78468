package prunelab.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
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
  void theReleasedPluginGetsEveryCommand() throws Exception {
    prunelab.buildPlugin(Prunelab.RELEASED_EXAMPLE, source -> source);
    Files.writeString(directory.resolve("one.in"), "4 10\n3 5 6 8\n");
    assertThat(prunelab.ok("--plugin my.jar list")).contains("subset-sum", "sticks");
    assertThat(prunelab.ok("solve subset-sum one.in --plugin my.jar")).isEqualTo("9\n");
    assertThat(prunelab.ok("generate subset-sum --size 5 --plugin my.jar")).startsWith("5 ");
    prunelab.ok("sweep subset-sum --size 8 --count 2 --repeats 1 --plugin my.jar --out sweep");
    assertThat(prunelab.rows("sweep")).hasSize(6).allMatch(row -> row.status() == Status.SOLVED);
    assertThat(prunelab.ok("ablate subset-sum --size 10 --count 3 --plugin my.jar --out ablate"))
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
