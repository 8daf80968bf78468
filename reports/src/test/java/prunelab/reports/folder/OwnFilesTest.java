package prunelab.reports.folder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import prunelab.reports.Fixtures;

class OwnFilesTest {
  private static final OwnFiles.Content FULL_DISK =
      out -> {
        out.write(new byte[100_000]);
        throw new IOException("No space left on device");
      };

  @TempDir Path directory;

  private OwnFiles files() throws IOException {
    return new OwnFiles(directory);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"index.html", "charts/a.png", "faults/my long name for a config of 木棒 (2).in"})
  void aLaterProcessMayReplaceWhatWeWrote(String name) throws IOException {
    files().write(name, "first");
    assertThat(files().write(name, "second")).hasContent("second");
  }

  @Test
  void oneTakenNameKeepsAllFromBeingWritten() throws IOException {
    Files.writeString(directory.resolve("b"), "mine");
    assertThatThrownBy(
            () -> files().write(new TreeMap<>(Map.of("a", new byte[1], "b", new byte[1]))))
        .isInstanceOf(BadFolderException.class)
        .hasMessageStartingWith(directory.resolve("b") + " is in the way");
    assertThat(Fixtures.snapshot(directory)).isEqualTo(Map.of("b", "mine"));
  }

  @Test
  void aFailedWriteLeavesTheOldFileAndNoDraft() throws IOException {
    files().write("index.html", "old");
    Map<String, String> before = Fixtures.snapshot(directory);
    assertThatThrownBy(() -> files().write("index.html", FULL_DISK))
        .hasMessageContainingAll("index.html", "No space left");
    assertThat(Fixtures.snapshot(directory)).isEqualTo(before);
  }

  @Test
  void aNameThatWasNeverWrittenIsNotOurs() throws IOException {
    assertThatThrownBy(() -> files().write("new.csv", FULL_DISK)).isInstanceOf(IOException.class);
    Files.writeString(directory.resolve("new.csv"), "mine");
    assertThat(files().isFree("new.csv")).isFalse();
  }

  @Test
  void aFileInPlaceOfAFolderIsNamed() throws IOException {
    Files.writeString(directory.resolve("charts"), "mine");
    assertThatThrownBy(() -> files().write("charts/a.png", ""))
        .isInstanceOf(BadFolderException.class)
        .hasMessageContaining("charts is in the way");
  }

  @Test
  void onlyOurFilesInsideTheFolderAreRemoved() throws IOException {
    Path run = directory.resolve("run");
    new OwnFiles(run).write("ours", "");
    Files.writeString(run.resolve("mine"), "");
    Path outside = Files.writeString(directory.resolve("outside"), "");
    Files.writeString(
        run.resolve("prunelab-files.txt"),
        "../outside\n" + outside + "\n",
        StandardOpenOption.APPEND);
    new OwnFiles(run).remove(name -> true);
    assertThat(Fixtures.snapshot(directory))
        .containsOnlyKeys("outside", "run/mine", "run/prunelab-files.txt");
  }

  @Test
  void twoWritersKeepEachOthersNames() throws IOException {
    OwnFiles sweep = files();
    files().write("index.html", "");
    sweep.write("faults/1.in", "");
    assertThat(List.of("index.html", "faults/1.in")).allMatch(files()::isFree);
  }

  @Test
  void somebodyElsesListIsRefused() throws IOException {
    Files.writeString(directory.resolve("prunelab-files.txt"), "notes.txt\n");
    assertThatThrownBy(this::files).hasMessageContaining("prunelab-files.txt is in the way");
  }
}
