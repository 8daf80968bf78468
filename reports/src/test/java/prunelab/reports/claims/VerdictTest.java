package prunelab.reports.claims;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prunelab.reports.stats.Interval;
import prunelab.reports.stats.Speedup;

class VerdictTest {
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
      Double posted, double low, double high, int bothStoppedOfTen, Verdict verdict) {
    Speedup ours =
        new Speedup(
            Math.sqrt(low * high),
            new Interval(low, high),
            Speedup.Bound.EXACT,
            10,
            bothStoppedOfTen,
            false);
    assertThat(Verdict.of(posted, ours, 1.05)).isEqualTo(verdict);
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
  void aStallHasItsOwnRule(double below, double above, Verdict verdict) {
    assertThat(Verdict.ofStall(below, above)).isEqualTo(verdict);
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
  void theEdgesOfTheRules(double posted, double low, double factor, double high, Verdict verdict) {
    Speedup ours = new Speedup(factor, new Interval(low, high), Speedup.Bound.EXACT, 10, 0, false);
    assertThat(Verdict.of(posted, ours, 1.25)).isEqualTo(verdict);
  }
}
