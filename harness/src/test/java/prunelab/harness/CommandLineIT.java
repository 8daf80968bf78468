package prunelab.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import prunelab.reports.folder.Cost;
import prunelab.reports.folder.Origin;
import prunelab.reports.folder.Row;

class CommandLineIT {
  @TempDir Path directory;
  private Prunelab prunelab;

  @BeforeEach
  void setUp() throws IOException {
    prunelab = new Prunelab(directory);
    Files.writeString(
        directory.resolve("good.in"),
        "9\n5 2 1 5 2 1 5 2 1\n12\n6 9 10 15 11 13 1 3 1 3 10 18\n0\n");
    Files.writeString(directory.resolve("bad.in"), "1\n5\n2\n1 x\n");
  }

  @Test
  void solveKeepsTheOrderOnAnyNumberOfThreads() throws Exception {
    Files.writeString(
        directory.resolve("many.in"), prunelab.ok("generate sticks --size 3..20 --count 300"));
    String one = prunelab.ok("solve sticks many.in --jobs 1");
    assertThat(one.lines()).hasSize(18 * 300);
    assertThat(prunelab.ok("solve sticks many.in --config L09 --jobs 5")).isEqualTo(one);
  }

  @Test
  void aTimedSweepAgreesWithASharedOneAndItsReportRepeats() throws Exception {
    prunelab.ok(
        "sweep sticks --configs L01,L12 --input good.in --node-limit 4e4 --repeats 2 --jobs 2 --out timed");
    prunelab.ok(
        "sweep sticks --configs L01,L12 --input good.in --node-limit 4e4 --nodes-only --jobs 1 --out counted");
    assertThat(prunelab.facts("timed")).hasSize(7).containsAll(prunelab.facts("counted"));
    assertThat(
            prunelab.rows("timed").stream()
                .filter(row -> row.origin().instance().equals("good.in#2"))
                .map(
                    row ->
                        row.config()
                            + " "
                            + row.status().id()
                            + " "
                            + row.cost().counters().get(Cost.NODES)))
        .containsExactlyInAnyOrder("L01 node-limit 40000", "L12 solved 19", "L12 solved 19");
    Path chart = directory.resolve("timed/charts/ladder-nodes.png");
    byte[] drawn = Files.readAllBytes(chart);
    Files.delete(chart);
    prunelab.ok("report timed");
    assertThat(chart).hasBinaryContent(drawn);
  }

  @Test
  void aRowCanBeRegeneratedFromItsCells() throws Exception {
    prunelab.ok(
        "sweep candies --configs blog --family uniform,planted --size 9 --param colours=7,9 --count 2 --seed 5 --nodes-only --out run");
    assertThat(prunelab.rows("run")).hasSize(8);
    Row row = prunelab.rows("run").get(7);
    Origin origin = row.origin();
    Files.writeString(
        directory.resolve("again.in"),
        prunelab.ok(
            "generate candies --count 2 --family "
                + origin.family()
                + " --size "
                + origin.size()
                + " --param "
                + origin.params()
                + " --seed "
                + origin.seed()));
    assertThat(prunelab.run("solve candies again.in --config blog --stats").err())
        .contains(
            "case "
                + origin.instance().replaceAll(".*#", "")
                + ": nodes="
                + row.cost().counters().get(Cost.NODES)
                + " ");
  }
}
