package prunelab.reports;

import static org.assertj.core.api.Assertions.assertThat;
import static prunelab.reports.Fixtures.folder;
import static prunelab.reports.Fixtures.info;
import static prunelab.reports.Fixtures.row;
import static prunelab.reports.folder.Status.SOLVED;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prunelab.reports.folder.Origin;
import prunelab.reports.folder.OwnFiles;
import prunelab.reports.folder.Row;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.Status;

class ReportTest {
  @TempDir Path directory;

  @Test
  void theBytesDependOnNeitherRowOrderNorLocale() throws IOException {
    List<Row> rows = Fixtures.ladder(4);
    RunFolder first = folder(directory.resolve("first"), rows);
    String table = Report.write(first, Report.Options.DEFAULT);

    Collections.shuffle(rows, new Random(2));
    RunFolder second = new RunFolder(directory.resolve("second"));
    Locale usual = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("tr-TR-u-nu-arab"));
    try {
      assertThat(Report.write(folder(second.directory(), rows), Report.Options.DEFAULT))
          .isEqualTo(table);
    } finally {
      Locale.setDefault(usual);
    }
    assertThat(charts(second))
        .containsExactlyInAnyOrder(
            "ladder-nodes.png",
            "ladder-time.png",
            "scaling-nodes.png",
            "scaling-time.png",
            "cactus-nodes.png",
            "cactus-time.png",
            "speedups-nodes.png",
            "speedups-time.png",
            "profile-nodes.png",
            "profile-time.png",
            "scatter-nodes.png",
            "scatter-time.png");
    for (String name : charts(second)) {
      assertThat(chart(second, name)).hasSameBinaryContentAs(chart(first, name));
    }
  }

  @Test
  void nodesOnlyRemovesTheTimeChartsButNotTheUsersFiles() throws IOException {
    RunFolder folder =
        folder(directory, List.of(row("a", 1, 1, SOLVED, 5L, 1), row("a", 2, 1, SOLVED, 6L, 1)));
    Report.write(folder, Report.Options.DEFAULT);
    Files.createFile(chart(folder, "mine.png"));
    folder.writeInfo(info(true));
    assertThat(Report.write(folder, Report.Options.DEFAULT)).doesNotContain("time");
    assertThat(charts(folder)).containsExactlyInAnyOrder("ladder-nodes.png", "mine.png");
  }

  @Test
  void suitesAndParametersGetFilesOfTheirOwn() throws IOException {
    List<Row> rows = new ArrayList<>();
    for (String suite : List.of("a/b", "A b")) {
      for (String params : List.of("k=1", "k=2")) {
        for (int size : suite.equals("a/b") ? List.of(8, 800) : List.of(8)) {
          rows.add(
              row(
                  suite,
                  "plain",
                  new Origin(params + size, "f", size, params, 1L),
                  1,
                  SOLVED,
                  5L,
                  1));
        }
      }
    }
    RunFolder folder = folder(directory, rows);
    Report.write(folder, Report.Options.DEFAULT);
    assertThat(charts(folder))
        .filteredOn(name -> name.contains("nodes"))
        .containsExactlyInAnyOrder(
            "a-b-ladder-nodes.png",
            "a-b-ladder-nodes-2.png",
            "a-b-param-nodes-k.png",
            "a-b-param-nodes-k-2.png",
            "a-b-heat-nodes-plain-f.png",
            "a-b-scaling-nodes-f-k-1.png",
            "a-b-scaling-nodes-f-k-2.png");
  }

  @ParameterizedTest
  @CsvSource({
    "SOLVED, 0, 0",
    "SOLVED, , 1",
    "TIME_LIMIT, 7, 1000",
    "MEMORY_LIMIT, , 5",
    "ERROR, , 0"
  })
  void oneRowGetsATableAndNoChart(Status status, Long nodes, double ms) throws IOException {
    RunFolder folder = folder(directory, List.of(row("a", 1, 1, status, nodes, ms)));
    assertThat(Report.write(folder, Report.Options.DEFAULT))
        .contains(status == SOLVED ? "1/1" : "0/1");
    assertThat(directory.resolve("charts")).doesNotExist();
  }

  @Test
  void theTablesOfAnEarlierReportAreRemoved() throws IOException {
    OwnFiles files = new OwnFiles(directory);
    Path attribution = files.write("attribution.csv", "");
    Path claims = files.write("claims.csv", "");
    Report.write(folder(directory, List.of()), Report.Options.DEFAULT);
    assertThat(List.of(attribution, claims)).noneMatch(Files::exists);
  }

  @Test
  void aHeaderAloneIsAnEmptyReport() throws IOException {
    RunFolder folder = folder(directory, List.of());
    assertThat(Report.write(folder, Report.Options.DEFAULT)).isEqualTo("No results yet.\n");
    assertThat(charts(folder)).isEmpty();
  }

  private static Path chart(RunFolder folder, String name) {
    return folder.directory().resolve("charts").resolve(name);
  }

  private static List<String> charts(RunFolder folder) {
    String[] names = chart(folder, "").toFile().list();
    return names == null ? List.of() : List.of(names);
  }
}
