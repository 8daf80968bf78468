package prunelab.harness;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Programs whose true figures are known, from the program file to the CSV. */
@EnabledOnOs(OS.LINUX)
class KnownTruthIT {
  /** Without {@code key}, every third case never ends. {@code half} halves the nodes. */
  private static final String HARD =
      """
      command = '''read n; on="{switches}"; TRAP
        case $((n % 3))$on in 0|0half) while :; do :; done;; *half*) echo nodes $((n * 500)) >&2;; *) echo nodes $((n * 1000)) >&2;; esac; echo 1'''
      generate = 'echo {seed}'
      [counters]
      nodes = 'nodes (\\d+)'
      [switches]
      half = { on = "half" }
      key = { on = "key" }
      """;

  @TempDir Path directory;

  private List<String> attribution(String program, String options, String... columns)
      throws Exception {
    Files.writeString(directory.resolve("my.toml"), program);
    new Prunelab(directory).ok("ablate my.toml --out run " + options);
    List<String> lines = Files.readAllLines(directory.resolve("run/attribution.csv"));
    List<String> header = List.of(lines.get(0).split(",", -1));
    return lines.stream()
        .skip(1)
        .map(line -> line.split(",", -1))
        .map(
            cells ->
                Stream.of(columns)
                    .map(column -> cells[header.indexOf(column)])
                    .collect(joining(" ")))
        .toList();
  }

  @Test
  void aRuleThatAloneFinishesTheHardCasesIsKeptThoughTheyHaveNoCount() throws Exception {
    assertThat(
            attribution(
                HARD.replace("TRAP", ""),
                "--count 6 --time-limit 50ms",
                "technique",
                "measure",
                "instances",
                "advice"))
        .contains("key time 6 keep");
  }

  @Test
  void aCountThatIsPrintedAtTheLimitIsABound() throws Exception {
    assertThat(
            attribution(
                HARD.replace("TRAP", "trap 'echo nodes 999999 >&2; exit' TERM"),
                "--count 6 --time-limit 50ms --shift 0",
                "technique",
                "measure",
                "bound",
                "advice"))
        .containsExactly("half nodes within-limit keep", "key nodes at-least keep");
  }

  @Test
  void aCounterMayHaveDecimalsAndBeBetterWhenHigher() throws Exception {
    String program =
        """
        command = 'read n; echo "speed 0.0{switches}$n"'
        answer = false
        generate = 'echo {seed}'
        [counters]
        speed = { pattern = 'speed (\\S+)', better = "higher" }
        [switches]
        tenfold = { off = "0" }
        """;
    assertThat(attribution(program, "--count 5 --measure speed", "factor", "advice"))
        .containsExactly("10.0 keep");
  }

  /** Any of a, b and c gives 8x, so each has a share of 2. The other rules gain nothing. */
  @Test
  void eachInstanceHasOrdersOfItsOwnAndTheFolderGrows() throws Exception {
    String program =
        """
        command = 'read n; case "{switches}" in *[abc]*) echo nodes $n;; *) echo nodes $((8 * n));; esac'
        answer = false
        generate = 'echo {seed}'
        [counters]
        nodes = 'nodes (\\d+)'
        [switches]
        """
            + Stream.of("a", "b", "c", "d", "e", "f")
                .map(id -> id + " = { on = '" + id + "' }\n")
                .collect(joining());
    attribution(program, "--count 3 --orders 2 --shift 0");
    for (String ends :
        attribution(program, "--count 16 --orders 2 --shift 0", "low", "high").subList(0, 3)) {
      double[] interval = Stream.of(ends.split(" ")).mapToDouble(Double::parseDouble).toArray();
      assertThat(interval[0]).isBetween(1.1, 2.0);
      assertThat(interval[1]).isBetween(2.0, 3.3);
    }
    assertThat(new Prunelab(directory).run("ablate my.toml --out run").err())
        .contains("\n0 rows run");
  }
}
