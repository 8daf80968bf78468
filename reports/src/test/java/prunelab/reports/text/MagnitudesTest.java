package prunelab.reports.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MagnitudesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1000|1 second",
        "90000|1.5 minutes",
        "1.08e7|3 hours",
        "3.9e14|12,000 years",
        "3.156e60|10^50 years",
        "1.3e76|4.1 x 10^65 years"
      })
  void aTimeIsInWords(double millis, String words) {
    assertThat(Magnitudes.time(millis)).isEqualTo(words);
  }
}
