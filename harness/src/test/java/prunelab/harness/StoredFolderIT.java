package prunelab.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import prunelab.reports.folder.RunFolder;

/**
 * A folder that a release wrote must open, whole, in every later one. Never edit the stored ones.
 */
class StoredFolderIT {
  @TempDir Path directory;

  @Test
  void format2ReportsComparesAndMerges() throws Exception {
    FileUtils.copyDirectory(new File("src/test/resources/format-2"), directory.toFile());
    Prunelab prunelab = new Prunelab(directory);
    prunelab.ok("merge 1 2 --out whole");
    assertThat(prunelab.facts("whole"))
        .hasSize(12)
        .containsAll(prunelab.facts("1"))
        .containsAll(prunelab.facts("2"));
    assertThat(prunelab.ok("report whole")).contains("3/3");
    assertThat(prunelab.ok("compare whole whole")).startsWith("No regression");
  }

  @Test
  void format1ReportsAndResumes() throws Exception {
    Path folder = Files.createDirectory(directory.resolve("stored"));
    for (String name : List.of("run.json", "results.csv")) {
      Files.copy(Path.of("src/test/resources/format-1", name), folder.resolve(name));
    }
    Prunelab prunelab = new Prunelab(directory);
    assertThat(prunelab.ok("report stored"))
        .containsPattern("blog .* 2/3 +16.8 us")
        .containsPattern("four .* 1/3 +4.28 ms")
        .contains("four gave a wrong answer on 2 instances");
    List<String> facts = prunelab.facts("stored");
    assertThat(facts).hasSize(14);

    List<String> lines = Files.readAllLines(folder.resolve("results.csv"));
    Files.write(folder.resolve("results.csv"), lines.subList(0, lines.size() - 2));
    List<String> command = new RunFolder(folder).info().orElseThrow().command();
    prunelab.run(command.get(0), command.subList(1, command.size()).toArray(String[]::new));
    assertThat(prunelab.facts("stored")).isEqualTo(facts);
  }
}
