package prunelab.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prunelab.problems.Solving;
import prunelab.problems.sticks.Sticks;

class CasesTest {
  private final Sticks sticks = new Sticks();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      ""                        | line 1: expected a case, found the end of the file
      3/1 2 x                   | line 2: expected each of 3 pieces to have a length from 1 to 1000000, found 'x'
      5/1 2 3//                 | line 2: expected each of 5 pieces to have a length from 1 to 1000000, found the end
      2000000000/1              | line 1: expected the number of pieces from 1 to 1000, found '2000000000'
      1/18446744073709551617    | found '18446744073709551617'
      2/1,2                     | found '1,2'
      1/2.5                     | found '2.5'
      1/5/0//1/5                | line 5: expected the end of the file after the closing 0, found '1'
      """)
  void aRefusalNamesTheLineAndWhatWasExpected(String file, String message) {
    for (String lineEnd : List.of("\n", "\r\n", "\r")) {
      assertThat(Solving.refusal(sticks, file.replace("/", lineEnd))).contains(message);
    }
  }

  @Test
  void spacesFromWebPagesAreSpaces() {
    assertThat(Cases.all(sticks, "\ufeff2\u00a07\u30008\n0\u001a"))
        .containsExactly(new int[] {7, 8});
  }

  @Test
  void anotherEncodingIsNamed() {
    var in = new ByteArrayInputStream("1 5".getBytes(StandardCharsets.UTF_16));
    assertThatThrownBy(() -> new Cases<>(sticks, new Tokens("f", in)).next())
        .hasMessageContaining("save it as UTF-8");
  }

  @Test
  void wordsSurviveTheEdgesOfTheBuffer() {
    String text = IntStream.range(0, 200_000).mapToObj(Integer::toString).collect(joining("\r\n"));
    Tokens in = new Tokens("f", new ByteArrayInputStream(text.getBytes(UTF_8)));
    for (int i = 0; i < 200_000; i++) {
      assertThat(in.nextInt("i", 0, 200_000)).isEqualTo(i);
    }
    assertThat(in.expected("more")).hasMessageContaining("line 200000");
  }
}
