package prunelab.reports;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import prunelab.reports.compare.Comparison;
import prunelab.reports.folder.RunFolder;

/** Folders that the first release wrote. Each test works on a copy. */
class FirstFormatTest {
  @TempDir Path directory;

  private RunFolder copyOf(Path source) throws IOException {
    for (Map.Entry<String, String> file : Fixtures.snapshot(source).entrySet()) {
      Path copy = directory.resolve(file.getKey());
      Files.createDirectories(copy.getParent());
      Files.writeString(copy, file.getValue(), ISO_8859_1);
    }
    return new RunFolder(directory);
  }

  @Test
  void aSweepWithAnExternalProgramReportsAndComparesWhole() throws IOException {
    RunFolder folder = copyOf(Path.of("../harness/src/test/resources/format-1"));
    assertThat(Report.write(folder, Report.Options.DEFAULT))
        .containsPattern("plain \\(no technique\\) +2/3 +118 us")
        .containsPattern("four.* +1/3 +4.28 ms")
        .contains("The rows of four have only wall time", "The times of four include process start")
        .doesNotContain("unfinished", "(apart)");
    assertThat(Comparison.of(folder, folder).unfinished()).isFalse();
  }

  @Test
  void aRunOfClaimsGetsItsVerdictAndLosesItsChartOfOneDot() throws IOException {
    RunFolder folder = copyOf(Path.of("../harness/src/test/resources/format-1-claims"));
    Path chart =
        Files.writeString(
            Files.createDirectory(directory.resolve("charts")).resolve("claims.png"), "old");
    Path users = Files.writeString(directory.resolve("ladder.csv"), "mine");
    assertThat(Report.write(folder, Report.Options.DEFAULT))
        .doesNotContain("unfinished")
        .containsPattern("sudoku-order .* reproduced");
    assertThat(claims()).containsExactly("claim", "sudoku-order");
    assertThat(chart).doesNotExist();
    assertThat(users).hasContent("mine");
  }

  private List<String> claims() throws IOException {
    return Files.readAllLines(directory.resolve("claims.csv")).stream()
        .map(line -> line.substring(0, line.indexOf(',')))
        .toList();
  }
}
