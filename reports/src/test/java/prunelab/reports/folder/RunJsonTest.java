package prunelab.reports.folder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static prunelab.reports.Fixtures.config;
import static prunelab.reports.Fixtures.info;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prunelab.reports.Fixtures;

class RunJsonTest {
  @TempDir Path directory;

  @Test
  void theLatestInfoSurvivesTheRoundTrip() throws IOException {
    RunFolder folder = new RunFolder(directory.resolve("new"));
    assertThat(folder.info()).isEmpty();
    RunInfo info =
        info(Fixtures.suite(
                "toy",
                "toy",
                Map.of("ratio", new BigDecimal("4.26")),
                List.of(
                    config("a", null),
                    new Suite.Config(
                        "b", "", List.of(), "a", "./b", Map.of("b", "ff"), 2, Map.of())),
                List.of(
                    new Suite.Batch(
                        "random", Map.of("max", BigDecimal.TEN), List.of(8, 16), 5, -1)),
                List.of(new Suite.Input("a.in", 1, "00ff", "", false)),
                new Suite.Method(1000.0, null, 1L << 30, 3, false)))
            .withCounters(List.of("conflicts"));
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
          {"format": 4, "plan": 7} | format 4 is newer
          """)
  void refusesWhatItCannotRead(String json, String message) throws IOException {
    Files.writeString(directory.resolve("run.json"), json);
    assertThatThrownBy(new RunFolder(directory)::info)
        .isInstanceOf(BadFolderException.class)
        .hasMessageContainingAll("run.json", message);
  }
}
