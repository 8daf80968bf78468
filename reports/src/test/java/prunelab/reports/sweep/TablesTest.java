package prunelab.reports.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import prunelab.reports.Examples;
import prunelab.reports.Fixtures;
import prunelab.reports.Report;
import prunelab.reports.folder.Row;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.Status;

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
            toy
            config    solved  stopped  failed  median nodes  median time
            z (memo)     0/1        1       0         >= 2M       >= 1 s
            a (= z)      1/2        0       1          1.5k        10 us
            external     1/1        0       0             -         3 ms
            >= marks a lower bound: a limit stopped runs that could raise it.
            a is the same search as z.

            Speed-up over z (memo)
            config    solved           nodes  95% interval               time  95% interval
            a (= z)      1/2  at least 1250x             -  at least 100,000x             -
            external     1/1               -             -      at least 333x             -
            In nodes, a speed-up is the geometric mean of the ratios, with a shift of 100 added to each cost.
            In time, a speed-up is the geometric mean of the ratios, with no shift.
            All rows in nodes stand on the one instance that some config finished.
            No speed-up in nodes for external: too many runs failed, are missing or have no count.
            All rows in time stand on the one instance that some config finished.

            Step over the config before, on the instances that either finished
            config    solved           nodes  95% interval  on               time  95% interval  on
            a (= z)      1/2  at least 1250x             -   1  at least 100,000x             -   1
            external     1/1               -             -   -           0.00333x             -   1
            One instance gives no interval.
            One repeat gives no interval in time.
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
            claim     solved  claimed   ours  99% interval       verdict
            holds   3 -> 3/3    10.0x  9.00x  9.00 to 9.00    reproduced
            modest  3 -> 3/3    2.00x   100x    100 to 100      stronger
            open               a gain      -             -  inconclusive
            Claims with a figure: 1 reproduced, 1 stronger.
            Stated without a figure: 1 inconclusive.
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
}
