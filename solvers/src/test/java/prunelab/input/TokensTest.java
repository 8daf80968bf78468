package prunelab.input;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TokensTest {
  /** Gives a byte at a time, which splits every word, wide space and CRLF. */
  private static Tokens dripping(String text) {
    return new Tokens(
        "f",
        new ByteArrayInputStream(text.getBytes(UTF_8)) {
          @Override
          public synchronized int read(byte[] into, int offset, int most) {
            return super.read(into, offset, 1);
          }
        });
  }

  @Test
  void wholeNumbersHaveASignAndAllOfALongsRange() {
    Tokens in = dripping("-7 +7 -9223372036854775808 9223372036854775807");
    assertThat(in.nextInt("n", -7, 7)).isEqualTo(-7);
    assertThat(in.nextInt("n", -7, 7)).isEqualTo(7);
    assertThat(in.nextLong("n", Long.MIN_VALUE, 0)).isEqualTo(Long.MIN_VALUE);
    assertThat(in.nextLong("n", 0, Long.MAX_VALUE)).isEqualTo(Long.MAX_VALUE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"-8", "-", "--1", "1-", "-1.5", "-18446744073709551617"})
  void anythingElseIsNoWholeNumberInRange(String word) {
    assertThatThrownBy(() -> dripping("\n" + word).nextInt("n", -7, 7))
        .hasMessage("f, line 2: expected n from -7 to 7, found '" + word + "'");
  }

  @Test
  void decimals() {
    Tokens in = dripping("4.26 -3 1e-9");
    assertThat(in.nextDouble("x", -5, 5)).isEqualTo(4.26);
    assertThat(in.nextDouble("x", -5, 5)).isEqualTo(-3);
    assertThat(in.nextDouble("x", -5, 5)).isEqualTo(1e-9);
  }

  @ParameterizedTest
  @ValueSource(strings = {"4,26", "NaN", "1f", "1e999", "-0.1"})
  void anythingElseIsNoDecimalInRange(String word) {
    assertThatThrownBy(() -> dripping(word).nextDouble("x", 0, Double.POSITIVE_INFINITY))
        .hasMessageContaining("found '" + word + "'");
  }

  @Test
  void wordsAndLines() {
    Tokens in = dripping("\ufeffp\u00a0cnf  two\u00a0words \r\n\r\n caf\u00e9\r\nlast line");
    assertThat(in.nextWord("a word")).isEqualTo("p");
    assertThat(in.nextWord("a word")).isEqualTo("cnf");
    assertThat(in.atLineEnd()).isFalse();
    assertThat(in.restOfLine()).isEqualTo("two words");
    assertThat(in.restOfLine()).isEmpty();
    assertThat(in.nextWord("a word")).isEqualTo("caf\u00e9");
    assertThat(in.atLineEnd()).isTrue();
    assertThat(in.nextLine("a line")).isEqualTo("last line");
    assertThatThrownBy(() -> in.nextWord("a word"))
        .hasMessage("f, line 4: expected a word, found the end of the file");
  }

  @Test
  void aLineMayBeLongerThanTheBufferButAWordMayNot() {
    String text = "x".repeat(600_000);
    Tokens in = new Tokens("f", new ByteArrayInputStream((text + "\n" + text).getBytes(UTF_8)));
    assertThat(in.nextLine("a line")).isEqualTo(text);
    assertThatThrownBy(() -> in.nextWord("a word")).hasMessageContaining("line 2: expected a word");
  }

  @Test
  void aLineInAnotherEncodingIsRefused() {
    Tokens in = new Tokens("f", new ByteArrayInputStream("Grid".getBytes(UTF_16)));
    assertThatThrownBy(() -> in.nextLine("a line")).hasMessageContaining("UTF-16");
  }

  @Test
  void aLookAheadMayBeLongerThanTheBuffer() {
    byte[] text = ("1\r\n2\r\n" + "3\r\n".repeat(300_000)).getBytes(UTF_8);
    Tokens in = new Tokens("f", new ByteArrayInputStream(text));
    in.nextInt("n", 1, 1);
    in.mark();
    while (!in.atEnd()) {
      in.nextInt("n", 2, 3);
    }
    assertThat(in.line()).isEqualTo(300_002);
    in.reset();
    assertThat(in.nextInt("n", 1, 3)).isEqualTo(2);
    assertThat(in.line()).isEqualTo(2);
  }
}
