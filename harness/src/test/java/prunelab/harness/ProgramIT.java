package prunelab.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import prunelab.reports.folder.Cost;
import prunelab.reports.folder.Status;

/** Program files, as a user with no Java would meet them. */
class ProgramIT {
  private static final Path EXAMPLES = Path.of("../examples").toAbsolutePath();

  /** Each switch divides the nodes by a known factor, and every run leaves a line in a log. */
  private static final String TOY =
      """
      command = 'echo run >> started.log; n=$(cat {input}); echo "best $n"; echo "nodes $((n * 600 {switches}))" >&2'
      answer = 'best (\\d+)'
      generate = 'echo $(({size} + {seed}))'
      [counters]
      nodes = 'nodes (\\d+)'
      [switches]
      half = { on = "/ 2" }
      third = { on = "/ 3" }
      idle = { on = "/ 1" }
      """;

  @TempDir Path directory;
  private Prunelab prunelab;

  @BeforeEach
  void start() {
    prunelab = new Prunelab(directory);
  }

  /** Runs where {@code .ci/with-slurm} has started a cluster. */
  @Test
  void slurmGivesTheLocalRows() throws Exception {
    assumeTrue(System.getenv("PRUNELAB_TEST_SLURM") != null);
    Files.writeString(directory.resolve("toy.toml"), TOY);
    prunelab.ok("ablate toy.toml --size 5 --count 4 --out here");
    prunelab.ok("ablate toy.toml --size 5 --count 4 --slurm --shards 2 --out there");
    assertThat(prunelab.facts("there")).hasSize(32).isEqualTo(prunelab.facts("here"));
  }

  @Test
  void cbcsNodesAreThoseThatItPrintsByHand() throws Exception {
    assumeTrue(isInstalled("cbc"));
    FileUtils.copyDirectory(EXAMPLES.resolve("cbc").toFile(), directory.toFile());
    prunelab.ok("sweep cbc.toml --configs plain,all --size 20 --count 1 --nodes-only --out run");
    String byHand =
        shell(
            "awk -v n=20 -v seed=1 -f knapsack.awk > a.lp; cbc a.lp -cuts off -heuristics off -preprocess off"
                + " -knapsack off -probing off -feas off -strong 0 -trust 0 -solve | awk '/^Enumerated/ { print $3 }'");
    assertThat(prunelab.rows("run"))
        .allMatch(row -> row.status() == Status.SOLVED)
        .filteredOn(row -> row.config().equals("plain"))
        .extracting(row -> row.cost().counters().get(Cost.NODES))
        .containsExactly(Long.valueOf(byHand));
  }

  private boolean isInstalled(String program) throws IOException {
    return !shell("command -v " + program).isEmpty();
  }

  private String shell(String line) throws IOException {
    Process process = new ProcessBuilder("sh", "-c", line).directory(directory.toFile()).start();
    return new String(process.getInputStream().readAllBytes(), UTF_8).strip();
  }
}
