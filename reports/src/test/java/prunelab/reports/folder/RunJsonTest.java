package prunelab.reports.folder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static prunelab.reports.Fixtures.entrant;
import static prunelab.reports.Fixtures.info;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunJsonTest {
  @TempDir Path directory;

  @Test
  void theLatestInfoSurvivesTheRoundTrip() throws IOException {
    RunFolder folder = new RunFolder(directory.resolve("new"));
    assertThat(folder.info()).isEmpty();
    RunInfo info = info(false, entrant("a", null), entrant("b", "a"));
    folder.writeInfo(info(true));
    folder.writeInfo(info);
    assertThat(folder.info()).contains(info);
    assertThat(folder.directory().toFile().list()).containsExactly("run.json");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                       | expected a JSON object
          null                     | expected a JSON object
          {"format": 1,            | line 1: expected a run
          {"format": 1}            | version
          {"format": 2, "plan": 7} | format 2 is newer
          """)
  void refusesWhatItCannotRead(String json, String message) throws IOException {
    Files.writeString(directory.resolve("run.json"), json);
    assertThatThrownBy(new RunFolder(directory)::info)
        .isInstanceOf(BadFolderException.class)
        .hasMessageContainingAll("run.json", message);
  }
}
