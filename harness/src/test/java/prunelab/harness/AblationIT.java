package prunelab.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AblationIT {
  @TempDir Path directory;

  @Test
  void sharesMultiplyToTheMeasuredTotalAndTheFolderResumes() throws Exception {
    Prunelab prunelab = new Prunelab(directory);
    assertThat(
            prunelab.run("ablate sticks --from L03 --to L09 --size 10 --count 3 --out run").err())
        .contains("24 subsets x 12 instances = 288 runs");
    double logTotal =
        prunelab.rows("run").stream()
            .mapToDouble(
                row ->
                    Map.of("L03", 1, "L09", -1).getOrDefault(row.config(), 0)
                        * Math.log(100.0 + row.cost().nodes().orElseThrow())
                        / 12)
            .sum();
    List<String> lines = Files.readAllLines(directory.resolve("run/attribution.csv"));
    assertThat(lines).hasSize(6);
    assertThat(
            lines.stream()
                .skip(1)
                .mapToDouble(line -> Math.log(Double.parseDouble(line.split(",", -1)[1])))
                .sum())
        .isCloseTo(logTotal, within(1e-6))
        .isPositive();
    assertThat(Files.readAllLines(directory.resolve("run/attribution-by-family.csv")))
        .hasSize(1 + 4 * 5);
    assertThat(prunelab.run("ablate sticks --from L03 --to L09 --out run").err())
        .contains("0 rows run, 288 reused");
    assertThat(prunelab.run("report run --measure time").status()).isEqualTo(2);
  }
}
