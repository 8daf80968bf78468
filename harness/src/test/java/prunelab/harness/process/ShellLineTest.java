package prunelab.harness.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class ShellLineTest {
  private static boolean needsShell(String line) {
    return new ShellLine(line, Path.of("/bin"), Path.of("input")).needsShell();
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void onlyAProgramWithPlainWordsStartsWithoutAShell() {
    assertThat(
            List.of("cat", "./cat", "/bin/cat -n --x=1 a/b.in", "'/bin/cat' 'a b;$c' ", " cat  a"))
        .noneMatch(ShellLineTest::needsShell);
    assertThat(
            List.of(
                "cat a | cat",
                "cat <a",
                "cat $HOME",
                "cat *",
                "cat ~",
                "cat a; cat b",
                "cat a\ncat b",
                "A=1 cat",
                "cat \"a\"",
                "cat #a",
                "cat 'a",
                "exit 3",
                "echo -e a",
                "./missing",
                "-c",
                ""))
        .allMatch(ShellLineTest::needsShell);
  }
}
