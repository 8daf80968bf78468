package prunelab.problems.cats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prunelab.input.Cases;
import prunelab.input.Tokens;

/** A slash stands for a line end. */
class HerdReaderTest {
  private final Cats cats = new Cats();

  @ParameterizedTest
  @CsvSource({
    "2/10/6 3/4 3, 6 10/6 6 6 4 4 4/",
    "1/10/6 3, 3 10/6 6 6/",
    "3/10/6 1/4 2/3 1/, 4 10/6 4 4 3/",
    "3 10/6 1/4 2/3 1/, 4 10/6 4 4 3/",
    "4 10/6 1/4 2/3 1/2 1, 5 10/6 4 4 3 2/",
    "2/10/6 1/4 2/1/9/5 2, 3 10/6 4 4/2 9/5 5/",
    "1 10/7/2/10/6 1/4 2, 1 10/7/3 10/6 4 4/",
    "3/10/6/3/4, 3 10/6 3 4/",
    "3/10/6 3/4, 3 10/6 3 4/",
    "4/10/6 3/4 3, 4 10/6 3 4 3/",
    "2/10/6 3/2/10/4 3, 2 10/6 3/2 10/4 3/",
    "2/10/6 3/2 10/4 3, 2 10/6 3/2 10/4 3/",
    "2/10/6 3/1 10/5, 2 10/6 3/1 10/5/",
    "4 10/6 3/4 3/2 9/5 4, 4 10/6 3 4 3/2 9/5 4/"
  })
  void theLinesTellTheLayout(String file, String plain) {
    assertThat(
            String.join(
                "", Cases.all(cats, file.replace("/", "\r\n")).stream().map(cats::write).toList()))
        .isEqualTo(plain.replace('/', '\n'));
  }

  @ParameterizedTest
  @CsvSource({
    "4/10/6 3/4 3/2 9/5 4, line 1: the file is ambiguous",
    "3/10/6 3/4 3, line 4: expected each of 3 lines to have a weight",
    "4/10/6 3/4/5 1/3 4, line 4: expected a count after the weight 4",
    "2/10/6 3/11 3, line 4: expected each of 2 lines to have a weight from 1 to 10",
    "2/10/6 9000/4 9000, at most 10000 cats",
    "2/10/6 3/4 3/x, line 5"
  })
  void aFileInDoubtGivesNoCaseBeforeItsError(String file, String message) {
    Cases<Herd> cases = new Cases<>(cats, Tokens.of("f", file.replace('/', '\n')));
    assertThatThrownBy(cases::next).hasMessageContaining(message);
  }
}
