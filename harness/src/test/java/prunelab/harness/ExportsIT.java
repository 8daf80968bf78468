package prunelab.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportsIT {
  @TempDir Path directory;

  @Test
  void printsTablesAndWritesAComparisonOverNobodysPage() throws Exception {
    Prunelab prunelab = new Prunelab(directory);
    prunelab.ok("sweep queens --configs plain,blog,best --size 6 --nodes-only --out run");
    assertThat(prunelab.ok("report run --format md --configs blog,plain"))
        .startsWith("### The configs of queens\n")
        .doesNotContain("| best");

    prunelab.ok("compare run run --out page");
    assertThat(directory.resolve("page/index.html")).content().contains("No regression.");
    assertThat(prunelab.run("compare run run --out run").status()).isEqualTo(2);
    Path mine = Files.writeString(directory.resolve("index.html"), "mine");
    assertThat(prunelab.run("compare run run --out .").status()).isEqualTo(2);
    assertThat(mine).hasContent("mine");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "report | expected DIR, found nothing",
        "report a b | found 'b' where an option was expected",
        "report a --title --svg | --title: expected a value (TEXT), found '--svg'",
        "report a --format pdf | --format: expected one of md, tex, found 'pdf'",
        "sweep queens --seed x | --seed: expected a whole number, found 'x'"
      })
  void saysWhatItFoundAndWhatItExpected(String line, String message) throws Exception {
    assertThat(new Prunelab(directory).run(line).err()).startsWith("prunelab: " + message);
  }
}
