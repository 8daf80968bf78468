package prunelab.reports.claims;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prunelab.reports.stats.Interval;

class VerdictTest {
  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          # posted, low, high
          4,    0.5,  0.94,     CONTRADICTED
          1,    0.5,  0.94,     CONTRADICTED
          ,     0,    0.94,     CONTRADICTED
          1.02, 1.06, 1.5,      STRONGER
          1.02, 0.96, 1.04,     REPRODUCED
          1.02, 0.99, 1.08, INCONCLUSIVE
          1.02, 1.03, 1.08,     INCONCLUSIVE
          1.02, 0.95, 1.08,     INCONCLUSIVE
          1.34, 0.96, 1.04,     NO_EFFECT
          ,     0.96, 1.04,     NO_EFFECT
          1.34, 0.955, 1.36,    INCONCLUSIVE
          ,     1.06, Infinity, REPRODUCED
          ,     1.01, 3,        INCONCLUSIVE
          6,    12.1, Infinity, STRONGER
          6, 11, 30, INCONCLUSIVE
          16,   2,    7.9,      WEAKER
          2,    1.1,  1.4,      WEAKER
          16, 0, 7.9, INCONCLUSIVE
          16, 8.1, 31, REPRODUCED
          1.08, 1.051, 2, REPRODUCED
          16,   4,    13,       INCONCLUSIVE
          16, 8.1, Infinity, INCONCLUSIVE
          16,   7.9,  Infinity, INCONCLUSIVE
          16,   0,    20,       INCONCLUSIVE
          """)
  void restsOnTheWholeInterval(Double posted, double low, double high, Verdict verdict) {
    assertThat(Verdict.of(posted, new Interval(low, high))).isEqualTo(verdict);
  }

  @ParameterizedTest
  @CsvSource({
    "0.4, 0.6, REPRODUCED",
    "0.3, 0.45, WEAKER",
    "0.15, 0.6, INCONCLUSIVE",
    "0, 0.05, CONTRADICTED"
  })
  void aStallNeedsIntervalsThatAreApart(double low, double high, Verdict verdict) {
    assertThat(Verdict.ofStall(new Interval(0.1, 0.2), new Interval(low, high))).isEqualTo(verdict);
  }

  /**
   * For none of n, the upper end solves (1 - p)^n = 0.005. The other pair is from the usual tables.
   */
  @Test
  void aSharesIntervalIsClopperAndPearsons() {
    assertThat(new Stall.Share(0, 20).interval().high())
        .isCloseTo(1 - Math.pow(0.005, 1.0 / 20), within(1e-6));
    assertThat(new Stall.Share(5, 10).intervalInWords()).isEqualTo("13% to 87%");
  }
}
