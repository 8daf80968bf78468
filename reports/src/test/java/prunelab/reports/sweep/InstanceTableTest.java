package prunelab.reports.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import prunelab.reports.Fixtures;
import prunelab.reports.folder.NodeEstimate;
import prunelab.reports.folder.Row;
import prunelab.reports.folder.Status;
import prunelab.reports.folder.View;
import prunelab.reports.page.Cell;
import prunelab.reports.page.Exhibit;
import prunelab.reports.study.Analysis;

class InstanceTableTest {
  @TempDir Path directory;

  private Exhibit of(List<Row> rows) throws IOException {
    return InstanceTable.of(
        new SweepStudy(Analysis.of(Fixtures.folder(directory, rows), View.DEFAULT))
            .summaries()
            .get(0));
  }

  @Test
  void marksWhatIsNoPlainMeasurement() throws IOException {
    Exhibit exhibit =
        of(
            List.of(
                Fixtures.row("a", 1, 1, Status.SOLVED, 5L, 2),
                Fixtures.row("b", 1, 1, Status.NODE_LIMIT, 9L, 3)
                    .with(new NodeEstimate(90, 80, 99.0)),
                Fixtures.row("c", 1, 1, Status.WRONG, 1L, 1),
                Fixtures.row("d", 2, 1, Status.SOLVED, 1L, 1)));
    assertThat(exhibit.table().rows().get(0))
        .map(Cell::inOneLine)
        .containsExactly("i#1", "5 (2 ms)", "≥ 9 (~90) (≥ 3 ms)", "wrong", "–");
  }

  @Test
  void saysWhatItLeavesOut() throws IOException {
    Exhibit exhibit = of(Fixtures.ladder(20));
    assertThat(exhibit.table().rows()).hasSize(100);
    assertThat(exhibit.notes()).anyMatch(note -> note.startsWith("Only 100 of the 140 instances"));
  }

  @Test
  void keepsTheOutliersInTheOrderOfTheirNumbers() throws IOException {
    List<Row> rows = new ArrayList<>();
    for (int i = 1; i <= 1000; i++) {
      rows.add(Fixtures.row("a", i, 1, Status.SOLVED, 5000L, 1));
      rows.add(
          Fixtures.row(
              "b", i, 1, Status.SOLVED, i == 2 ? 1L : i == 777 ? 90_000L : 2000L + i % 7, 1));
    }
    assertThat(of(rows).table().rows())
        .map(row -> row.get(0).text())
        .hasSize(100)
        .containsSubsequence("i#2", "i#777", "i#1000");
  }
}
