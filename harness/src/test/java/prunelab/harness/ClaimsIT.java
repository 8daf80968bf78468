package prunelab.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import prunelab.reports.folder.Row;

class ClaimsIT {
  @TempDir Path directory;

  @Test
  void oneClaimRunsAloneAndReportsAgain() throws Exception {
    Prunelab prunelab = new Prunelab(directory);
    String table = prunelab.ok("reproduce sudoku-order --out run");
    assertThat(prunelab.rows("run"))
        .extracting(Row::config)
        .containsOnly("blog", "blog+no-fewest-candidates");
    List<String> claims = Files.readAllLines(directory.resolve("run/claims.csv"));
    assertThat(claims).hasSize(2);
    assertThat(claims.get(0)).startsWith("claim,posted,measured,low,high,verdict");
    assertThat(claims.get(1)).startsWith("sudoku-order,,");
    assertThat(prunelab.ok("report run")).isEqualTo(table).contains("sudoku-order");
  }

  @Test
  void benchRunsFromTheJar() throws Exception {
    new Prunelab(directory).ok("bench queens --configs blog --size 8 --out bench");
    assertThat(Files.readAllLines(directory.resolve("bench/bench.csv")).get(1))
        .startsWith("queens,blog,1,solved,2057,");
    assertThat(directory.resolve("bench/bench.png")).isNotEmptyFile();
  }
}
