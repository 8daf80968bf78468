package prunelab.reports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import prunelab.reports.folder.Ablation;
import prunelab.reports.folder.BadFolderException;
import prunelab.reports.folder.Plan;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.Status;
import prunelab.reports.folder.View;

class ReportFilesTest {
  private static final String LIST = "prunelab-files.txt";
  private static final String ANNOTATED = "charts/my-ladder-time-annotated.png";

  @TempDir Path directory;
  private RunFolder folder;

  @BeforeEach
  void twoRows() throws IOException {
    folder =
        Fixtures.folder(
            directory,
            List.of(
                Fixtures.row("a", 1, 1, Status.SOLVED, 5L, 1),
                Fixtures.row("a", 2, 1, Status.SOLVED, 6L, 1)));
  }

  private void report(boolean svg) throws IOException {
    Report.write(folder, new Report.Options(View.DEFAULT, svg));
  }

  private void put(String... names) throws IOException {
    Files.createDirectories(directory.resolve("charts"));
    for (String name : names) {
      Files.writeString(directory.resolve(name), "mine");
    }
  }

  private void describeAsFormat(int format) throws IOException {
    folder.writeInfo(Fixtures.info(false));
    Path file = directory.resolve("run.json");
    Files.writeString(
        file, Files.readString(file).replaceFirst("(\"format\" : )\\d+", "$1" + format));
  }

  private List<String> listed() throws IOException {
    return Files.readAllLines(directory.resolve(LIST)).stream().skip(1).toList();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void theUsersFilesSurvive(int format) throws IOException {
    describeAsFormat(format);
    put("claims.csv", ANNOTATED);
    report(true);
    report(false);
    assertThat(Fixtures.snapshot(directory))
        .containsEntry("claims.csv", "mine")
        .containsEntry(ANNOTATED, "mine");
  }

  @ParameterizedTest
  @ValueSource(strings = {"index.html", "summary.csv", "charts/ladder-time.png"})
  void aTakenNameIsRefusedBeforeAnythingChanges(String name) throws IOException {
    put(name);
    assertRefusedUnchanged(name);
    describeAsFormat(2);
    assertRefusedUnchanged(name);
  }

  private void assertRefusedUnchanged(String name) throws IOException {
    Map<String, String> before = Fixtures.snapshot(directory);
    assertThatThrownBy(() -> report(false))
        .isInstanceOf(BadFolderException.class)
        .hasMessageStartingWith(directory.resolve(name) + " is in the way");
    assertThat(Fixtures.snapshot(directory)).isEqualTo(before);
  }

  @Test
  void ourOtherFilesAreNotTheReportsToRemove() throws IOException {
    List<String> others =
        List.of("faults/a-1.in", "slurm/job.sh", "shards/1/summary.csv", "tree.png");
    for (String name : others) {
      folder.files().write(name, "");
    }
    folder.files().adopt(List.of("results.csv"));
    report(false);
    assertThat(Fixtures.snapshot(directory).keySet()).containsAll(others).contains("results.csv");
  }

  @Test
  void ourOwnPageVouchesForAFolderWithOnlyItsRows() throws IOException {
    report(true);
    Files.delete(directory.resolve(LIST));
    put(ANNOTATED);
    report(false);
    assertThat(Fixtures.snapshot(directory))
        .containsOnlyKeys(
            LIST,
            ANNOTATED,
            "results.csv",
            "index.html",
            "summary.csv",
            "charts/ladder-nodes.png",
            "charts/ladder-time.png");
  }

  @Test
  void theFirstFormatAdoptsExactlyItsReportDespiteATornRow() throws IOException {
    describeAsFormat(1);
    put(
        "index.html",
        "claims.csv",
        "charts/ladder-time.png",
        "charts/ladder-time.svg",
        "charts/cactus-time.png",
        ANNOTATED);
    Files.writeString(folder.results(), "toy,a,i#", StandardOpenOption.APPEND);
    Report.adoptUnlisted(folder);
    assertThat(listed())
        .containsExactly("charts/ladder-time.png", "charts/ladder-time.svg", "index.html");
  }

  @Test
  void adoptionNeedsNoRowsAndHappensOnce() throws IOException {
    describeAsFormat(1);
    Files.delete(folder.results());
    Report.adoptUnlisted(folder);
    put("index.html");
    Report.adoptUnlisted(folder);
    assertThat(folder.files().isFree("index.html")).isFalse();
  }

  @Test
  void theFixedNamesFollowThePlan() {
    Ablation ablation =
        new Ablation("a", "b", List.of(new Ablation.Player("memo", 0)), Map.of(), List.of());
    assertThat(Report.fixedNames(new Plan(List.of(), List.of(), null)))
        .containsExactly("index.html", "summary.csv");
    assertThat(
            Report.fixedNames(
                new Plan(List.of(), List.of(Examples.claim("c", 2.0, "a", "b")), null)))
        .containsExactly("index.html", "summary.csv", "claims.csv");
    assertThat(Report.fixedNames(new Plan(List.of(), List.of(), ablation)))
        .containsExactly("index.html", "summary.csv", "attribution.csv");
  }
}
