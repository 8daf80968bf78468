package prunelab.harness.toml;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import prunelab.input.BadInputException;

class KeysTest {
  private static void assertRefusedAtLine2(String line, String message) {
    byte[] content = ("a = 1\n" + line + "\nb = 2\nc = 3\n").getBytes(UTF_8);
    assertThatThrownBy(() -> Keys.parse("p.toml", content))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("p.toml, line 2: " + message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"[", "{y=", "[{y="})
  void deepNestingIsRefusedWithItsLine(String opening) {
    assertRefusedAtLine2("x = " + opening.repeat(50_000), "lists or tables are nested too deeply");
  }

  @ParameterizedTest
  @ValueSource(strings = {"[\"\\d\"]", "[[t.\"\\d\"]]", "\"\\d\" = 1", "x = \"\\d\""})
  void soIsABadEscapeWhereverItStands(String line) {
    assertRefusedAtLine2(line, "Invalid escape");
  }
}
