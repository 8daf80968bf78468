package prunelab.reports.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import prunelab.reports.Examples;
import prunelab.reports.Fixtures;
import prunelab.reports.Report;
import prunelab.reports.folder.Row;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.Status;
import prunelab.reports.folder.Suite;

class TablesTest {
  @TempDir Path directory;

  @Test
  void theSweepsTextFollowsThePlanAndMarksBounds() throws IOException {
    RunFolder folder =
        Fixtures.folder(
            directory,
            List.of(
                Fixtures.row("a", 1, 1, Status.SOLVED, 1500L, 0.01),
                    Fixtures.row("a", 2, 1, Status.ERROR, null, 0),
                Fixtures.row("z", 1, 1, Status.TIME_LIMIT, 2_000_000L, 1000),
                    Fixtures.row("external", 1, 1, Status.SOLVED, null, 3)));
    folder.writeInfo(Fixtures.info(false, Fixtures.config("z", null), Fixtures.config("a", "z")));
    assertThat(Report.write(folder, Report.Options.DEFAULT))
        .isEqualTo(
            """
            In toy, a failed with an error on 1 instance: i#2.
            a solved 1 of 2 instances, as did 1 other config; z solved 0.
            In nodes, the speed-up of a over z is at least 1250x (one instance gives no interval).
            In time, the speed-up of a over z is at least 100,000x (one repeat gives no interval in time) on 1
            instance.

            toy: 3 configs on 2 instances, each run stopped at 1 s.
            Config    Solved  Median nodes  Median time  Speed-up in nodes   Speed-up in time
            z (memo)     0/1         >= 2M       >= 1 s           baseline           baseline
            a (= z)      1/2          1.5k        10 us     at least 1250x  at least 100,000x
            external     1/1             -         3 ms                  -      at least 333x
            A speed-up is over z. Brackets hold 95% intervals.
            >= marks a median that stopped runs could raise.
            No speed-up in nodes for external: too many runs failed, are missing or have no count.
            One instance gives no interval.
            """);
    assertThat(Files.readAllLines(directory.resolve("summary.csv")))
        .contains("toy,z,z,1,0,1,0,,,2000000.0,true,1000.0,true,,,,,,,,,,,,,,,,,,,,,,,0");
    assertThat(directory.resolve("claims.csv")).doesNotExist();
  }

  @Test
  void theSummaryHasSpeedupsAndNoFormulas() throws IOException {
    List<Row> rows = Examples.rows();
    rows.add(Fixtures.row("=1+1", 1, 1, Status.WRONG, 1L, 1));
    Report.write(Fixtures.folder(directory, rows), Report.Options.DEFAULT);
    assertThat(Files.readAllLines(directory.resolve("summary.csv")))
        .hasSize(5)
        .allMatch(line -> line.split(",", -1).length == 36)
        .contains(
            "toy,nine,plain,3,3,0,0,,,200.0,false,100.0,false,6.333333333,6.333333333,6.333333333,exact,3,0,9.0,9.0,9.0,exact,3,0,0.393333333,0.393333333,0.393333333,exact,3,0.09,0.09,0.09,exact,3,")
        .anyMatch(line -> line.startsWith("toy,'=1+1,plain,1,0,0,1,"));
  }

  @Test
  void claimsGetTheirOwnTextAndFile() throws IOException {
    assertThat(Report.write(Examples.claims(directory), Report.Options.DEFAULT))
        .isEqualTo(
            """
            We reproduced 1 of 3 claims.
            Better than claimed: modest.
            Still open: open.
            Reproduced, by what was claimed: 1 of 2 figures, 0 of 1 stated gains.

            Claims about toy.
            Claim        Verdict            We measure  Claimed
            holds     reproduced  9.00x (9.00 to 9.00)    10.0x
            modest      stronger     100x (100 to 100)    2.00x
            open    inconclusive                     -   a gain
            2x is twice as fast, and within 5% of 1x counts as no change. Brackets hold 99% intervals.
            stronger: We see over twice the claimed gain, or a gain where none is claimed.
            inconclusive: The runs ended before our interval lay within one verdict.
            open: The folder has no rows for it; finish the run.
            """);
    List<String> lines = Files.readAllLines(directory.resolve("claims.csv"));
    assertThat(lines).hasSize(4);
    assertThat(lines.get(0)).startsWith("claim,posted,measured,low,high,verdict,");
    assertThat(lines.get(1))
        .startsWith("holds,10.0,9.0,9.0,9.0,reproduced,time,exact,6.333333333,1.05,");
    assertThat(lines.get(3)).startsWith("open,,,,,inconclusive,");
  }

  @Test
  void theFiguresSurviveAFailureOfTheCharts() throws IOException {
    RunFolder folder = Examples.claims(directory);
    Files.createFile(directory.resolve("charts"));
    assertThatException().isThrownBy(() -> Report.write(folder, Report.Options.DEFAULT));
    assertThat(directory.resolve("summary.csv")).isNotEmptyFile();
    assertThat(directory.resolve("claims.csv")).isNotEmptyFile();
  }

  @Test
  void aTerminalGetsThirtyLinesOfAHundredColumns() throws IOException {
    List<Row> rows = new ArrayList<>();
    for (int i = 0; i < 400; i++) {
      rows.add(
          Fixtures.row(
              "plain" + "+a-long-rule".repeat(5) + i / 10,
              i % 10,
              1,
              Status.SOLVED,
              100_000L / (1 + i),
              1 + i));
    }
    assertThat(Report.write(Fixtures.folder(directory, rows), Report.Options.DEFAULT).lines())
        .hasSizeLessThan(28)
        .allMatch(line -> line.length() <= 100)
        .anyMatch(line -> line.endsWith("more rows."));
  }

  @Test
  void aLadderOpensWithItsBestRuleAndItsSteps() throws IOException {
    RunFolder folder = Fixtures.folder(directory, Examples.rows());
    List<String> names = List.of("plain", "nine", "hundred");
    folder.writeInfo(
        Fixtures.info(
            false,
            names.stream()
                .map(
                    name ->
                        new Suite.Config(
                            name,
                            "",
                            List.of("x", "y").subList(0, names.indexOf(name)),
                            null,
                            null,
                            Map.of(),
                            0,
                            Map.of()))
                .toArray(Suite.Config[]::new)));
    assertThat(Report.write(folder, Report.Options.DEFAULT))
        .contains("The rule that matters most in time is y: 11.1x", "Step in time")
        .doesNotContain("cannot tell");
    assertThat(directory.resolve("charts/steps-nodes.png")).exists();
  }
}
