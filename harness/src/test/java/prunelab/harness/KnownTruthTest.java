package prunelab.harness;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Programs whose true figures are known, from the program file to the CSV. */
@EnabledOnOs(OS.LINUX)
class KnownTruthTest {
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

  private List<String> attribution(String program, Consumer<Lab> options, String... columns)
      throws Exception {
    Lab lab = new Lab(directory).program(program);
    options.accept(lab);
    lab.ablate();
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
                lab -> lab.count(6).millis(50),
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
                lab -> lab.count(6).millis(50),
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
    assertThat(attribution(program, lab -> lab.count(5).measure = "speed", "factor", "advice"))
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
    attribution(program, lab -> lab.count(3).orders = 2);
    for (String ends :
        attribution(program, lab -> lab.count(16).orders = 2, "low", "high").subList(0, 3)) {
      double[] interval = Stream.of(ends.split(" ")).mapToDouble(Double::parseDouble).toArray();
      assertThat(interval[0]).isBetween(1.1, 2.0);
      assertThat(interval[1]).isBetween(2.0, 3.3);
    }
    assertThat(new Lab(directory).program(program).ablate().said).contains("0 rows run");
  }

  @Test
  void sharesAreTheKnownFactorsAndFileNamesStayText() throws Exception {
    Lab lab =
        new Lab(directory)
            .program(
                """
        command = 'n=$(cat {input}); echo "best $n"; echo "nodes $((n * 600 {switches}))" >&2'
        answer = 'best (\\d+)'
        [counters]
        nodes = 'nodes (\\d+)'
        [switches]
        half = { on = "/ 2" }
        third = { on = "/ 3" }
        idle = { on = "/ 1" }
        """)
            .tests("it's a $(touch oops) `x`.in", "7", "say \"b\".in", "11")
            .ablate();
    assertThat(lab.said).containsOnlyOnce("never changed").contains("switch idle never");
    assertThat(directory.resolve("run/attribution.csv"))
        .content()
        .contains("\nhalf,2.0,", "\nthird,3.0,", "\nidle,1.0,");
    assertThat(directory.resolve("oops")).doesNotExist();
  }
}
