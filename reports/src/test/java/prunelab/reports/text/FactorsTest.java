package prunelab.reports.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FactorsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      0        | 0.00x        | 0x
      4.9e-324 | 1/(2 x 10^323) times | 1/(2 x 10^323)
      5.1e-7   | 1/1,960,000x | 1/1,960,000x
      0.0002   | 1/5000x      | 1/5000x
      0.001    | 0.001x       | 0.001x
      0.5      | 0.50x        | 0.5x
      0.50001  | 0.50x        | 0.5x
      1.234    | 1.23x        | 1.23x
      9.996    | 10.0x        | 10x
      1333     | 1330x        | 1330x
      9999     | 10,000x      | 10,000x
      2.5e7    | 25,000,000x  | 25,000,000x
      9.996e8  | 10^9 times   | 10^9
      2.688e43 | 2.7 x 10^43 times | 2.7 x 10^43
      """)
  void factorsOfAnySizeAreReadable(double factor, String full, String brief) {
    assertThat(Factors.format(factor)).isEqualTo(full);
    assertThat(Factors.brief(factor)).isEqualTo(brief);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "0.000469 | 0.00267 | 1/2130 to 1/375",
        "3.47e-6 | 0.125 | 1/288,000 to 1/8",
        "3.13e6 | 2.41e17 | 3.1 x 10^6 to 2.4 x 10^17",
        "0.5 | 2 | 0.50 to 2.00"
      })
  void bothEndsOfAnIntervalHaveOneStyle(double low, double high, String text) {
    assertThat(Factors.range(low, high)).isEqualTo(text);
  }
}
