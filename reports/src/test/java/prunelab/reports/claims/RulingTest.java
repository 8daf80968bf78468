package prunelab.reports.claims;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prunelab.reports.stats.Interval;
import prunelab.reports.stats.Speedup;

class RulingTest {
  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
      4,    0.7,  1.5,  0, INCONCLUSIVE
      4,    3.5,  4.5,  6, INCONCLUSIVE
      4,    3.5,  4.5,  5, REPRODUCED
      1.02, 1.04, 1.3,  0, REPRODUCED
      1.05, 1.04, 1.3,  0, NO_EFFECT
       ,    0.8,  0.96, 0, NO_EFFECT
       ,    0.8,  0.94, 0, CONTRADICTED
      1,    0.8,  0.94, 0, CONTRADICTED
      1.02, 1.06, 1.3,  0, STRONGER
      4,    8,    9,    0, STRONGER
      4,    7,    9,    0, REPRODUCED
      4,    1.5,  2.5,  0, WEAKER
       ,    1.1,  900,  0, REPRODUCED
      """)
  void theFirstRuleThatMatchesWins(
      Double posted, double low, double high, int silentOfTen, Ruling ruling) {
    Speedup ours =
        new Speedup(
            Math.sqrt(low * high), new Interval(low, high), Speedup.Bound.EXACT, 10, silentOfTen);
    assertThat(Ruling.of(posted, ours, 1.05)).isEqualTo(ruling);
  }

  @ParameterizedTest
  @CsvSource({
    "0, 0.6, REPRODUCED",
    "0.5, 0.6, REPRODUCED",
    "0, 0.5, WEAKER",
    "0.6, 0.9, WEAKER",
    "0, 0, NO_EFFECT",
    "0.3, 0.1, CONTRADICTED"
  })
  void aStallHasItsOwnRule(double below, double above, Ruling ruling) {
    assertThat(Ruling.ofStall(below, above)).isEqualTo(ruling);
  }

  /** "Over twice" and "under half" leave out the edge, and "touches" takes it in. */
  @ParameterizedTest
  @CsvSource({
    "4, 0.75, 1, 1.5, NO_EFFECT",
    "4, 1.25, 1.5, 2, NO_EFFECT",
    "4, 0.6, 0.7, 0.8, NO_EFFECT",
    "4, 7, 8, 9, REPRODUCED",
    "4, 1.5, 2, 2.5, REPRODUCED"
  })
  void theEdgesOfTheRules(double posted, double low, double factor, double high, Ruling ruling) {
    Speedup ours = new Speedup(factor, new Interval(low, high), Speedup.Bound.EXACT, 10, 0);
    assertThat(Ruling.of(posted, ours, 1.25)).isEqualTo(ruling);
  }
}
