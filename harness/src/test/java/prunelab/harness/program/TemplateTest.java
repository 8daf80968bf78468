package prunelab.harness.program;

import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.params.provider.ValueSource;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import static org.assertj.core.api.Assertions.assertThat;
class TemplateTest {
  @ParameterizedTest
  @ValueSource(strings = {"{input}", "'{input}'", "\"{input}\"", "\"\"{input}''"})
  void aPathReachesTheProgramAsOneWordHoweverItsPlaceIsQuoted(String place) throws IOException {
    Path path = Path.of("/a b/it's \"$HOME\" `id` \\n {input};.in");
    String line = Template.withPaths("printf '[%s]' " + place, Map.of("input", path));
    assertThat(new ProcessBuilder("sh", "-c", line).start().getInputStream()).hasContent("[" + path + "]");
  }
}
