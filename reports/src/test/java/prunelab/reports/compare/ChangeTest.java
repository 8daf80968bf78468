package prunelab.reports.compare;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prunelab.reports.Fixtures;
import prunelab.reports.folder.Evidence;
import prunelab.reports.folder.Origin;
import prunelab.reports.folder.Status;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Outcome;
import prunelab.reports.model.Repeat;
import prunelab.reports.stats.Ratio;
import prunelab.reports.stats.Spread;

class ChangeTest {
  /** One instance for each run, which has two repeats that are alike. */
  private static ConfigResults config(Repeat... runs) {
    List<Outcome> outcomes = new ArrayList<>();
    for (Repeat run : runs) {
      Repeat again =
          new Repeat(
              2,
              run.status(),
              run.counts(),
              run.timeMs(),
              run.clock(),
              0,
              0,
              "",
              null,
              Evidence.UNKNOWN);
      outcomes.add(
          Outcome.of(new Origin("i#" + outcomes.size(), "f", 1, "", 1L), List.of(run, again)));
    }
    return new ConfigResults("c", null, outcomes);
  }

  private static Change change(ConfigResults before, ConfigResults after, boolean timed) {
    Ratio nodes = Ratio.of(Measure.NODES).shifted(0);
    return Change.of(
        "c",
        before,
        after,
        timed ? List.of(nodes, Ratio.of(Measure.TIME)) : List.of(nodes),
        Spread.TAIL);
  }

  private static Repeat run(Status status, long nodes, double ms) {
    return Fixtures.repeat(1, status, nodes, ms, 0, 0);
  }

  private static Repeat solved(long nodes, double ms) {
    return run(Status.SOLVED, nodes, ms);
  }

  @Test
  void anyMoreNodesInTheGeometricMeanAreARegression() {
    ConfigResults before = config(solved(1000, 1), solved(10, 1), solved(7, 1));
    assertThat(
            change(before, config(solved(1000, 1), solved(80, 1), solved(7, 1)), true)
                .regressions())
        .containsExactly("c: needs 2.00 times the nodes");
    assertThat(
            change(before, config(solved(1001, 1), solved(10, 1), solved(7, 1)), true)
                .regressions())
        .hasSize(1);
    Change traded = change(before, config(solved(2000, 1), solved(5, 1), solved(7, 1)), true);
    assertThat(traded.regressions()).isEmpty();
    assertThat(traded.pairs()).isEqualTo(3);
  }

  @Test
  void aRunThatTheClockStoppedEarlierInTheSameTreeTies() {
    Change change =
        change(
            config(solved(80, 1), run(Status.TIME_LIMIT, 1, 9), solved(900, 8)),
            config(solved(10, 1), solved(900, 8), run(Status.TIME_LIMIT, 1, 9)),
            true);
    assertThat(change.speedups().get(Measure.NODES).format()).isEqualTo("2.00x*");
    assertThat(change.regressions()).isEmpty();
  }

  @Test
  void aLossThatAStoppedOldRunMayOutweighIsOnlyADoubt() {
    Change change =
        change(
            config(solved(10, 1), run(Status.NODE_LIMIT, 200, 1)),
            config(solved(80, 1), solved(100, 1)),
            false);
    assertThat(change.regressions()).isEmpty();
    assertThat(change.doubts()).containsExactly("c: needs 2.00 times the nodes");
  }

  /**
   * Both instances took 100 ms. In the last row the mean is 25% slower, but the interval is wide.
   */
  @ParameterizedTest
  @CsvSource({
    "200, 200, true, c: takes 2.00 times as long",
    "106, 106, true, c: takes 1.06 times as long",
    "104, 104, true,",
    "50, 50, true,",
    "200, 200, false,",
    "120, 130, true,"
  })
  void timeRegressesOnlyWithItsWholeIntervalBeyondFivePercent(
      double one, double other, boolean comparable, String regression) {
    Change change =
        change(
            config(solved(1, 100), solved(1, 100)),
            config(solved(1, one), solved(1, other)),
            comparable);
    assertThat(change.regressions()).isEqualTo(Stream.ofNullable(regression).toList());
    assertThat(change.speedups().containsKey(Measure.TIME)).isEqualTo(comparable);
  }

  /** The instance was solved with 100 nodes in 10 ms. */
  @ParameterizedTest
  @CsvSource({
    "TIME_LIMIT, 50, 21, true, true",
    "TIME_LIMIT, 50, 20, true, false",
    "TIME_LIMIT, 50, 21, false, false",
    "NODE_LIMIT, 100, 10, false, true",
    "NODE_LIMIT, 99, 10, true, false",
    "MEMORY_LIMIT, 1, 1, false, true",
    "SOLVED, 100, 10, true, false"
  })
  void anInstanceIsLostUnlessTheLimitIsToBlame(
      Status status, long nodes, double ms, boolean comparable, boolean lost) {
    Change change = change(config(solved(100, 10)), config(run(status, nodes, ms)), comparable);
    assertThat(change.regressions().contains("c: no longer solves 1 of 1 instance"))
        .isEqualTo(lost);
  }

  @Test
  void whatWasNeverSolvedIsNotLost() {
    ConfigResults stopped = config(run(Status.MEMORY_LIMIT, 5, 1));
    assertThat(change(stopped, stopped, true).regressions()).isEmpty();
  }

  @Test
  void onlyTheNewRunsFaultsAreRegressions() {
    ConfigResults sound = config(solved(1, 1), solved(1, 1), solved(1, 1));
    ConfigResults faulty = config(run(Status.WRONG, 1, 1), run(Status.ERROR, 1, 1), solved(1, 1));
    assertThat(change(sound, faulty, true).regressions())
        .containsExactly("c: wrong or failed on 2 of 3 instances");
    assertThat(change(faulty, sound, true).regressions()).isEmpty();
  }
}
