package prunelab.harness.program;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TemplateTest {
  @ParameterizedTest
  @ValueSource(strings = {"{input}", "'{input}'", "\"{input}\"", "\"\"{input}''"})
  void aPathReachesTheProgramAsOneWordHoweverItsPlaceIsQuoted(String place) throws IOException {
    Path path = Path.of("/a b/it's \"$HOME\" `id` \\n {input};.in");
    String line = Template.withPaths("printf '[%s]' " + place, Map.of("input", path));
    assertThat(new ProcessBuilder("sh", "-c", line).start().getInputStream())
        .hasContent("[" + path + "]");
  }
}
