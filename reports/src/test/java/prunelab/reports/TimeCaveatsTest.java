package prunelab.reports;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import prunelab.reports.folder.Claim;
import prunelab.reports.folder.Cost;
import prunelab.reports.folder.Plan;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.Status;
import prunelab.reports.folder.Suite;
import prunelab.reports.folder.View;

class TimeCaveatsTest {
  private static final String APART = "did not take turns";
  private static final Cost SEARCH = Fixtures.cost(8, Map.of("nodes", 60L));

  @TempDir Path directory;

  private static Suite.Config config(String name, String command, int round) {
    return new Suite.Config(name, "", List.of(), null, command, Map.of(), round, Map.of());
  }

  /** The first config costs {@link #SEARCH}, and the second as given. */
  private String report(Suite.Config first, Suite.Config second, Cost cost, Claim... claims)
      throws IOException {
    // A chart of speed-ups needs two of them.
    Suite.Config twin = config("twin", first.command(), first.round());
    RunFolder folder = new RunFolder(directory);
    folder.writeInfo(
        Fixtures.info(
            new Plan(List.of(Fixtures.suite(1, 1, first, second, twin)), List.of(claims), null)));
    Fixtures.folder(
        directory,
        List.of(
            Fixtures.planned(first.name(), 1, 1, Status.SOLVED, "", SEARCH),
            Fixtures.planned(twin.name(), 1, 1, Status.SOLVED, "", SEARCH),
            Fixtures.planned(second.name(), 1, 1, Status.SOLVED, "", cost)));
    return Report.write(folder, new Report.Options(View.DEFAULT, true));
  }

  private String file(String name) throws IOException {
    return Files.readString(directory.resolve(name));
  }

  @Test
  void likeConfigsAreComparedInCpuTimeWithoutCaveats() throws IOException {
    String text =
        report(config("a", null, 1), config("b", null, 1), new Cost(99, 2.0, null, Map.of()));
    assertThat(List.of(text, file("index.html"), file("charts/speedups-time.svg")))
        .allSatisfy(
            part ->
                assertThat(part)
                    .contains("4.00x")
                    .doesNotContain("wall time", "process start", "(apart)", "Median memory"));
    assertThat(file("charts/ladder-time.svg")).contains("CPU time (log scale)");
  }

  @Test
  void aProcessWithOnlyWallTimeIsNamedBesideASearch() throws IOException {
    String text = report(config("a", null, 0), config("mine", "./mine", 0), Cost.ofWall(2));
    assertThat(List.of(text, file("index.html"), file("charts/ladder-time.svg")))
        .allSatisfy(
            part ->
                assertThat(part)
                    .contains(
                        "The times of mine include process start",
                        "The rows of mine have only wall time"));
    assertThat(file("charts/ladder-nodes.svg")).doesNotContain("process start");
  }

  @Test
  void processesAloneAreAlikeAndShowTheirMemory() throws IOException {
    assertThat(
            report(
                config("a", "./a", 0),
                config("b", "./b", 0),
                Fixtures.cost(2, Map.of("peak_bytes", 12_500_000L))))
        .doesNotContain("process start");
    assertThat(file("index.html")).containsSubsequence("Median memory", "12.5 MB");
  }

  @Test
  void aLaterRoundMarksTheTimeRatioOnly() throws IOException {
    String text =
        report(config("a", null, 0), config("b", null, 1), Fixtures.cost(2, Map.of("nodes", 20L)));
    assertThat(List.of(text, file("index.html"), file("charts/speedups-time.svg")))
        .allSatisfy(
            part ->
                assertThat(part).contains("4.00x (apart)", APART).doesNotContain("3.00x (apart)"));
    assertThat(file("charts/speedups-nodes.svg")).contains("1.33x").doesNotContain("apart");
  }

  @Test
  void aClaimAcrossRoundsSaysSo() throws IOException {
    String text =
        report(
            config("a", null, 0),
            config("b", null, 1),
            Fixtures.cost(2, Map.of()),
            Examples.claim("c", 4.0, "a", "b"),
            Examples.claim("d", 4.0, "a", "b"));
    assertThat(List.of(text, file("claims.csv"), file("charts/claims.svg")))
        .allMatch(part -> part.contains(APART));
  }
}
