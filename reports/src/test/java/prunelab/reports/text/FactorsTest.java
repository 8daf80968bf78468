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
      4.9e-324 | 1/2.04e323x  | 1/2.04e323x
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
      1e12     | 1e12x        | 1e12x
      2.688e43 | 2.69e43x     | 2.69e43x
      """)
  void factorsOfAnySizeAreReadable(double factor, String full, String brief) {
    assertThat(Factors.format(factor)).isEqualTo(full);
    assertThat(Factors.brief(factor)).isEqualTo(brief);
  }
}
