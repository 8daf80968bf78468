package prunelab.reports.folder;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnswersTest {
  @ParameterizedTest
  @CsvSource({
    "98, 98.0, true",
    "98, 98.5, false",
    "-3, -3.00, true",
    "0.00001, 1E-05, true",
    "YES, YES, true",
    "YES, yes, false",
    "1 2, 1 2.0, false",
    "123456789012, 1.23457E+11, true",
    "123457499999, 1.23457E+11, true",
    "123457500001, 1.23457E+11, false",
    "123456499999, 1.23457E+11, false",
    "100000400000, 1E+11, true",
    "140000000000, 1E+11, false",
    "123456789012, 123456789013, false",
    "123456789012, 123457000000, false",
    "123456789012345678, 123456789012345000, true",
    "123456789012345678, 1.23456789012345E+17, true",
    "123456789012345678, 123456789012345679, false",
    "9007199254740993, 9007199254740992.0, true"
  })
  void aSavedAnswerStandsForAllThatRoundToIt(String exact, String saved, boolean same) {
    assertThat(Answers.mayBeEqual(exact, saved)).isEqualTo(same);
    assertThat(Answers.mayBeEqual(saved, exact)).isEqualTo(same);
  }
}
