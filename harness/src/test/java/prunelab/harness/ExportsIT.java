package prunelab.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
}
