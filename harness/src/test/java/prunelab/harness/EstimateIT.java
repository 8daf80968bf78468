package prunelab.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EstimateIT {
  private static final String SWEEP =
      "sweep queens --configs blog,all --size 8..13 --node-limit 1e4 --nodes-only --out run";

  @TempDir Path directory;

  @Test
  void estimatesJoinAFolderAndLeaveItsMeasurementsAlone() throws Exception {
    Prunelab prunelab = new Prunelab(directory);
    prunelab.ok(SWEEP);
    List<String> measured = prunelab.facts("run");
    String summary = Files.readString(directory.resolve("run/summary.csv"));
    assertThat(prunelab.ok(SWEEP + " --estimate-effort 0.05"))
        .contains("Estimated", "Over the config before");
    assertThat(prunelab.facts("run")).isEqualTo(measured);
    assertThat(directory.resolve("run/summary.csv")).hasContent(summary);
    assertThat(prunelab.rows("run"))
        .allMatch(row -> (row.estimate() != null) == row.status().stopped());
    // The whole tree for 13 queens has 4,674,890 nodes.
    assertThat(prunelab.rows("run"))
        .filteredOn(row -> row.config().equals("blog") && row.origin().size() == 13)
        .singleElement()
        .satisfies(
            row -> assertThat(4_674_890.0).isBetween(row.estimate().low(), row.estimate().high()));
  }

  @Test
  void aPlugInIsEstimatedOnceItOptsIn() throws Exception {
    Prunelab prunelab = new Prunelab(directory);
    // With room for all 50 items the tree is complete, and has 2^51 - 1 nodes.
    Files.writeString(directory.resolve("bag.in"), "50 1000\n" + "1 ".repeat(50));
    String line =
        "estimate subset-sum bag.in --configs plain --estimate-effort 0.1 --plugin my.jar";
    prunelab.buildPlugin(Prunelab.EXAMPLE, source -> source);
    assertThat(prunelab.ok(line))
        .contains("about 2.3 x 10^15")
        .containsPattern("not 1 .* about (1.. x )?10\\^15 .* to ");
    prunelab.buildPlugin(Prunelab.EXAMPLE, source -> source.replace(" && search.found()", ""));
    assertThat(prunelab.ok(line)).contains("No estimate for plain", "search.found");
    prunelab.buildPlugin(Prunelab.RELEASED_EXAMPLE, source -> source);
    assertThat(prunelab.ok(line)).contains("No estimate for plain", "search.tries");
  }
}
