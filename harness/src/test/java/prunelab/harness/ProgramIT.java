package prunelab.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prunelab.reports.folder.Cost;
import prunelab.reports.folder.Status;

/** Program files, as a user with no Java would meet them. */
class ProgramIT {
  private static final Path EXAMPLES = Path.of("../examples").toAbsolutePath();

  /** Each switch divides the nodes by a known factor, and every run leaves a line in a log. */
  private static final String TOY =
      """
      command = 'echo run >> started.log; n=$(cat {input}); echo "best $n"; echo "nodes $((n * 600 {switches}))" >&2'
      answer = 'best (\\d+)'
      generate = 'echo $(({size} + {seed}))'
      [counters]
      nodes = 'nodes (\\d+)'
      [switches]
      half = { on = "/ 2" }
      third = { on = "/ 3" }
      idle = { on = "/ 1" }
      """;

  @TempDir Path directory;
  private Prunelab prunelab;

  @BeforeEach
  void start() {
    prunelab = new Prunelab(directory);
  }

  @Test
  void sharesAreTheKnownFactorsAndFileNamesStayText() throws Exception {
    Files.writeString(directory.resolve("toy.toml"), TOY);
    Path cases = Files.createDirectory(directory.resolve("cases"));
    Files.writeString(cases.resolve("it's a $(touch oops) `x`.in"), "7");
    Files.writeString(cases.resolve("say \"b\".in"), "11");
    Files.writeString(cases.resolve("say \"b\".ans"), "no case");
    Prunelab.Outcome outcome = prunelab.run("ablate toy.toml --input cases --shift 0 --out run");
    assertThat(outcome.status()).as(outcome.err()).isZero();
    assertThat(outcome.err()).containsOnlyOnce("never changed").contains("switch idle never");
    assertThat(shares("run"))
        .containsExactlyInAnyOrderEntriesOf(
            Map.of("half", "2.00", "third", "3.00", "idle", "1.00"));
    assertThat(prunelab.rows("run"))
        .hasSize(16)
        .allMatch(row -> row.origin().family().equals("cases"));
    assertThat(directory.resolve("oops")).doesNotExist();
  }

  @Test
  void aCheckerAcceptsAnyRightOutputAndRejectsTheRest() throws Exception {
    Files.writeString(directory.resolve("root.in"), "9");
    Files.writeString(
        directory.resolve("root.toml"),
        """
        command = 'echo $((3 {switches}))'
        check = 'x=$(cat {output}); y=$(cat {answer}); [ $((x * x)) = $(cat {input}) ] && [ $y = 3 ]'
        [switches]
        negate = { on = "* -1" }
        spoil = { on = "+ 1" }
        """);
    assertThat(
            prunelab
                .run(
                    "sweep root.toml --configs plain,plain+negate,all --input root.in --repeats 1 --out run")
                .err())
        .contains("the checker rejects", "guilty rule is spoil");
    assertThat(prunelab.statuses("run"))
        .isEqualTo(
            Map.of("plain", Status.SOLVED, "plain+negate", Status.SOLVED, "all", Status.WRONG));
  }

  /** Runs where {@code .ci/with-slurm} has started a cluster. */
  @Test
  void slurmGivesTheLocalRows() throws Exception {
    assumeTrue(System.getenv("PRUNELAB_TEST_SLURM") != null);
    Files.writeString(directory.resolve("toy.toml"), TOY);
    prunelab.ok("ablate toy.toml --size 5 --count 4 --out here");
    prunelab.ok("ablate toy.toml --size 5 --count 4 --slurm --shards 2 --out there");
    assertThat(prunelab.facts("there")).hasSize(32).isEqualTo(prunelab.facts("here"));
  }

  @Test
  void aCorrectedPatternNeedsNoNewRuns() throws Exception {
    String sweep = "sweep toy.toml --configs plain --size 5 --count 3 --nodes-only --out run";
    Files.writeString(directory.resolve("toy.toml"), TOY.replace("nodes (\\d+)", "nodes (\\d)"));
    prunelab.ok(sweep);
    String started = Files.readString(directory.resolve("started.log"));
    Files.writeString(directory.resolve("toy.toml"), TOY);
    prunelab.ok(sweep);
    assertThat(directory.resolve("started.log")).hasContent(started);
    assertThat(prunelab.rows("run"))
        .extracting(row -> row.cost().counters().get(Cost.NODES))
        .containsExactlyInAnyOrder(3600L, 4200L, 4800L);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "echo run|no-such-solver; exit; echo run|not found",
        "best (\\d+)|optimum (\\d+)|matches nothing",
        "[counters]|[countres]|line 4",
        "[counters]|build = \"echo broken >&2; false {program}\"|broken"
      })
  void aProgramThatCannotWorkStopsTheSweepAtItsStart(String good, String bad, String words)
      throws Exception {
    Files.writeString(
        directory.resolve("toy.toml"),
        TOY.replace(good, bad.startsWith("build") ? bad + "\n" + good : bad));
    Prunelab.Outcome outcome = prunelab.run("sweep toy.toml --size 5 --out run");
    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains(words);
  }

  @Test
  void anUnsoundMacroIsNamedWithAnInputThatShowsIt() throws Exception {
    assumeTrue(isInstalled("c++"));
    FileUtils.copyDirectory(EXAMPLES.resolve("golomb").toFile(), directory.toFile());
    prunelab.ok("sweep golomb.toml --size 20 --count 4 --nodes-only --out sound");
    assertThat(prunelab.rows("sound")).hasSize(8).allMatch(row -> row.status() == Status.SOLVED);

    Path source = directory.resolve("golomb.cpp");
    Files.writeString(source, Files.readString(source).replace("sum += gap,", "sum += 3 * gap,"));
    Prunelab.Outcome hunt =
        prunelab.run("hunt golomb.toml --for wrong --size 24 --budget 4s --out hunt");
    assertThat(hunt.status()).isEqualTo(1);
    assertThat(hunt.out()).contains("all is wrong", "unused-gaps");
    prunelab.run("sweep golomb.toml --input hunt/found.in --nodes-only --out shown");
    assertThat(prunelab.statuses("shown"))
        .isEqualTo(Map.of("plain", Status.SOLVED, "all", Status.WRONG));
  }

  @Test
  void cbcsNodesAreThoseThatItPrintsByHand() throws Exception {
    assumeTrue(isInstalled("cbc"));
    FileUtils.copyDirectory(EXAMPLES.resolve("cbc").toFile(), directory.toFile());
    prunelab.ok("sweep cbc.toml --configs plain,all --size 20 --count 1 --nodes-only --out run");
    String byHand =
        shell(
            "awk -v n=20 -v seed=1 -f knapsack.awk > a.lp; cbc a.lp -cuts off -heuristics off -preprocess off"
                + " -knapsack off -probing off -feas off -strong 0 -trust 0 -solve | awk '/^Enumerated/ { print $3 }'");
    assertThat(prunelab.rows("run"))
        .allMatch(row -> row.status() == Status.SOLVED)
        .filteredOn(row -> row.config().equals("plain"))
        .extracting(row -> row.cost().counters().get(Cost.NODES))
        .containsExactly(Long.valueOf(byHand));
  }

  @Test
  void aJudgesTestsDifferAndStopOnlyTheWeakSolution() throws Exception {
    prunelab.ok(
        "hunt sticks --for tests --fail L00 --pass L12 --count 3 --time-limit 10ms --size 30 --out run");
    assertThat(
            Stream.of("01", "02", "03")
                .map(test -> contentOf(directory.resolve("run/tests/" + test + ".in").toFile())))
        .doesNotHaveDuplicates();
    assertThat(directory.resolve("run/tests/02.ans"))
        .hasContent(prunelab.ok("solve sticks run/tests/02.in"));
    prunelab.ok(
        "sweep sticks --configs L00,L12 --input run/tests --node-limit 5e5 --nodes-only --out again");
    assertThat(prunelab.rows("again"))
        .hasSize(6)
        .allMatch(row -> (row.status() == Status.SOLVED) == row.config().equals("L12"));
    assertThat(prunelab.run("hunt sticks --for tests --fail L10 --pass L11 --out same").out())
        .contains("cannot be separated");
  }

  private Map<String, String> shares(String folder) throws IOException {
    return Files.readAllLines(directory.resolve(folder).resolve("attribution.csv")).stream()
        .skip(1)
        .map(line -> line.split(",", -1))
        .collect(
            Collectors.toMap(
                cells -> cells[0],
                cells -> String.format(Locale.ROOT, "%.2f", Double.valueOf(cells[1]))));
  }

  private boolean isInstalled(String program) throws IOException {
    return !shell("command -v " + program).isEmpty();
  }

  private String shell(String line) throws IOException {
    Process process = new ProcessBuilder("sh", "-c", line).directory(directory.toFile()).start();
    return new String(process.getInputStream().readAllBytes(), UTF_8).strip();
  }
}
