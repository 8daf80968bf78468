package prunelab.harness.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OptionFileTest {
  @TempDir Path directory;

  private String saved(String name, String text) throws IOException {
    return "@" + Files.writeString(directory.resolve(name), text);
  }

  private List<String> words(String text) throws IOException {
    return OptionFile.expand(List.of(saved("options", text)));
  }

  @Test
  void aCommentStartsOnlyWithAWord() throws IOException {
    assertThat(words("# it's one\na#1.in # another\n'#' ''#")).containsExactly("a#1.in", "#", "#");
  }

  @Test
  void quotesKeepTheirBackslashes() throws IOException {
    assertThat(words("'s/(a)/\\1\\\\/' \"\\1 \\\"b\\\" \\\\ 'c'\" x='a b'c \"\""))
        .containsExactly("s/(a)/\\1\\\\/", "\\1 \"b\" \\ 'c'", "x=a bc", "");
  }

  @Test
  void aWindowsPathStaysWhole() throws IOException {
    assertThat(words("C:\\new\\1.in \\\\host\\share C:\\runs\\\r\n--redo"))
        .containsExactly("C:\\new\\1.in", "\\\\host\\share", "C:\\runs\\", "--redo");
  }

  @Test
  void aLineContinuationIsDropped() throws IOException {
    assertThat(words("a \\\r\n b \\ \nc,\\\nd \"e\\\nf\" g\\"))
        .containsExactly("a", "b", "c,d", "ef", "g");
  }

  @Test
  void whatEditorsAddDoesNoHarm() throws IOException {
    assertThat(words("\ufeff# note\r\n--size\u00a08\r\n")).containsExactly("--size", "8");
  }

  @Test
  void aFaultIsNamedWithItsLine() {
    assertThatThrownBy(() -> words("a\r\n'b\r\nc"))
        .hasMessageContaining("line 2: the quote ' is not closed");
    assertThatThrownBy(() -> words("a\n\u201cb c\u201d"))
        .hasMessageContaining("line 2: found a curly quote");
    assertThatThrownBy(() -> words("a\n\u2013size"))
        .hasMessageContaining("line 2: found a long dash");
  }

  @Test
  void anotherEncodingIsNamed() throws IOException {
    for (Charset charset : List.of(UTF_16, UTF_16LE)) {
      Path file = Files.writeString(directory.resolve("wide"), "--size 8", charset);
      assertThatThrownBy(() -> OptionFile.expand(List.of("@" + file)))
          .hasMessageContainingAll("line 1", "UTF-16");
    }
  }

  @Test
  void filesNestAndMayRepeat() throws IOException {
    String inner = "'" + saved("inner", "b") + "'";
    assertThat(words("a " + inner + " " + inner + " @@c")).containsExactly("a", "b", "b", "@c");
  }

  @Test
  void aCycleOrAMissingFileIsAnError() throws IOException {
    String inner = saved("inner", "'@" + directory.resolve("options") + "'");
    assertThatThrownBy(() -> words("'" + inner + "'")).hasMessageContaining("cycle");
    assertThatThrownBy(() -> words("'" + inner + "-gone'")).isInstanceOf(NoSuchFileException.class);
  }
}
