package prunelab.harness.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommandCodeTest {
  @TempDir Path directory;

  private Map<String, String> digests(String command) throws IOException {
    return new CommandCode(List.of(command), directory).digests();
  }

  @Test
  void aCommandsCodeIsWhatItNamesAndWhatItsScriptsCall() throws IOException {
    for (String name : List.of("my solver.py", "helper.py", "table.txt", "log.txt", "other.py")) {
      Files.writeString(directory.resolve(name), name.startsWith("my") ? "import helper" : "");
    }
    String command = "sh 'my solver.py' --table=table.txt 2>>log.txt";
    Map<String, String> before = digests(command);
    assertThat(before).containsOnlyKeys("my solver.py", "helper.py", "table.txt");
    Files.writeString(directory.resolve("helper.py"), "# mended");
    assertThat(digests(command))
        .containsEntry("my solver.py", before.get("my solver.py"))
        .isNotEqualTo(before);
  }

  @Test
  void aProgramMayNotChangeWhileItIsMeasured() throws IOException {
    Path script = Files.writeString(directory.resolve("mine.sh"), "echo 92");
    CommandCode code = new CommandCode(List.of("sh mine.sh"), directory);
    code.requireUnchanged();
    Files.setLastModifiedTime(script, FileTime.fromMillis(0));
    assertThatThrownBy(code::requireUnchanged).hasMessageContaining("mine.sh has changed");
  }
}
