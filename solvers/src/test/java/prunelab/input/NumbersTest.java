package prunelab.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class NumbersTest {
  private static final List<String> GAPS =
      List.of(" ", " ", "\n", "\n", "\r\n", "\r", "  ", " \n", "\t", "\n\n", "\u00a0");

  @Test
  void numbersOfEveryLengthKeepTheirValuesAndLinesHoweverTheyArrive() {
    Random random = new Random(1);
    for (int chunk : new int[] {1, 7, 100, 1 << 20}) {
      StringBuilder text = new StringBuilder();
      List<long[]> expected = new ArrayList<>();
      long line = 1;
      for (int i = 0; i < 20_000; i++) {
        long value = (random.nextLong() >>> 1) >> random.nextInt(63);
        text.append(random.nextInt(20) == 0 ? "00" : "").append(value);
        expected.add(new long[] {value, line});
        String gap = GAPS.get(random.nextInt(GAPS.size()));
        text.append(gap);
        line += (gap + "x").lines().count() - 1;
      }
      Tokens in =
          new Tokens(
              "text",
              new ByteArrayInputStream(text.toString().getBytes(UTF_8)) {
                @Override
                public synchronized int read(byte[] into, int offset, int most) {
                  return super.read(into, offset, Math.min(chunk, most));
                }
              });
      for (long[] number : expected) {
        assertThat(new long[] {in.nextLong("n", 0, Long.MAX_VALUE), in.line()}).isEqualTo(number);
      }
      assertThat(in.atEnd()).isTrue();
    }
  }

  @Test
  void aLetterAnywhereInANumberIsRefused() {
    for (String letter : List.of("/", ":", "x", "é", "¹", "\0")) {
      for (int place = 0; place < 12; place++) {
        Tokens in =
            Tokens.of(
                "text",
                new StringBuilder("123456789012 0 0 0 0 0").insert(place, letter).toString());
        assertThatThrownBy(() -> in.nextLong("n", 0, Long.MAX_VALUE))
            .hasMessageContaining("line 1: expected n");
      }
    }
  }
}
