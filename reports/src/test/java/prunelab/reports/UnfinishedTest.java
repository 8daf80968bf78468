package prunelab.reports;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import prunelab.reports.folder.Row;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.RunInfo;
import prunelab.reports.folder.Shard;
import prunelab.reports.folder.Status;

class UnfinishedTest {
  /** Four instances in three repeats. */
  private static final RunInfo INFO =
      Fixtures.info(Fixtures.suite(4, 3, Fixtures.config("a", null)));

  @TempDir Path directory;

  private static Row row(int instance, int repeat, Status status) {
    return Fixtures.planned("a", instance, repeat, status, "", Fixtures.cost(1, Map.of()));
  }

  private String report(RunInfo info, Row... rows) throws IOException {
    RunFolder folder = Fixtures.folder(directory, List.of(rows));
    folder.writeInfo(info);
    return Report.write(folder, Report.Options.DEFAULT);
  }

  @Test
  void theTextAndThePageOpenWithWhatIsMissing() throws IOException {
    String warning = "This run is unfinished: it has 2 rows, and up to 8 runs are still missing.";
    assertThat(report(INFO, row(1, 1, Status.SOLVED), row(2, 1, Status.TIME_LIMIT)))
        .startsWith(warning + "\n");
    assertThat(directory.resolve("index.html"))
        .content()
        .containsSubsequence("<h1>", warning, "a solved 1 of 2");
  }

  @Test
  void duplicateAndForeignRowsSettleNothing() throws IOException {
    assertThat(
            report(
                INFO, row(1, 1, Status.SOLVED), row(1, 1, Status.SOLVED), row(9, 1, Status.SOLVED)))
        .contains("3 rows, and up to 11 runs");
  }

  @Test
  void aShardIsFinishedWithItsOwnPart() throws IOException {
    assertThat(
            report(
                INFO.withShard(new Shard(2, 2)),
                row(2, 1, Status.TIME_LIMIT),
                row(4, 1, Status.WRONG)))
        .doesNotContain("unfinished");
    assertThat(directory.resolve("index.html")).content().doesNotContain("is unfinished");
  }
}
