package prunelab.harness.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

/** What can be checked of the manual in a moment. {@code .ci/manual} also runs its commands. */
class ManualTest {
  private static final Pattern COMMAND =
      Pattern.compile("(?m)(?:^|\\| )\\./prunelab ((?:[^|>#'\\n]|'[^']*')*)");
  private static final Pattern LINK = Pattern.compile("]\\(([^)#]*)(?:#([^)]*))?\\)");

  static Stream<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(Path.of("../docs"))) {
      return Stream.concat(
          Stream.of(Path.of("../README.md"), Path.of("../CHANGELOG.md")),
          docs.filter(file -> file.toString().endsWith(".md")).sorted().toList().stream());
    }
  }

  @Test
  void everyCommandIsOneThatTheProgramTakes() throws IOException {
    int commands = 0;
    CommandLine line =
        Main.commandLine(Main.COMMANDS)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setExpandAtFiles(false);
    for (Path page : pages().toList()) {
      for (Matcher command = COMMAND.matcher(Files.readString(page).replace("\\\n", ""));
          command.find();
          commands++) {
        String[] words =
            Pattern.compile("'([^']*)'|\"([^\"]*)\"|(\\S+)")
                .matcher(command.group(1))
                .results()
                .map(MatchResult::group)
                .toArray(String[]::new);
        assertThatCode(() -> line.parseArgs(words))
            .as("%s: %s", page, command.group())
            .doesNotThrowAnyException();
      }
    }
    assertThat(commands).isGreaterThan(50);
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyLinkLeadsSomewhere(Path page) throws IOException {
    for (Matcher link = LINK.matcher(Files.readString(page)); link.find(); ) {
      Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
      assertThat(target).as(link.group()).exists();
      if (link.group(2) != null) {
        assertThat(
                Files.readAllLines(target).stream()
                    .filter(heading -> heading.startsWith("#"))
                    .map(
                        heading ->
                            heading
                                .replaceAll("^#+ |[^\\w -]", "")
                                .replace(' ', '-')
                                .toLowerCase(Locale.ROOT)))
            .as(link.group())
            .contains(link.group(2));
      }
    }
  }
}
