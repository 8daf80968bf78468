package prunelab.reports;

import static org.assertj.core.api.Assertions.assertThat;
import static prunelab.reports.Fixtures.folder;
import static prunelab.reports.Fixtures.row;
import static prunelab.reports.folder.Status.SOLVED;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import prunelab.reports.compare.Comparison;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.Status;

class HigherLimitTest {
  @TempDir Path directory;

  @ParameterizedTest
  @EnumSource(names = {"NODE_LIMIT", "TIME_LIMIT"})
  void finishingWhatTheOldLimitStoppedIsNoRegression(Status limit) throws IOException {
    RunFolder tight = folder(directory.resolve("old"), List.of(row("a", 1, 1, limit, 1000L, 10)));
    RunFolder loose =
        folder(
            directory.resolve("new"),
            List.of(row("a", 1, 1, SOLVED, 5000L, 50), row("a", 1, 2, SOLVED, 5000L, 50)));
    assertThat(Comparison.of(tight, loose).regressions()).isEmpty();
  }
}
