package prunelab.reports;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import prunelab.reports.folder.BadFolderException;
import prunelab.reports.folder.RunFolder;

/** A JVM looks for fonts only once, so this starts one whose fontconfig knows none. */
@EnabledOnOs(OS.LINUX)
class NoFontsTest {
  @TempDir Path directory;

  @Test
  void theFiguresAreSavedAndTheMessageSaysWhatToInstall() throws Exception {
    RunFolder folder = Fixtures.folder(directory.resolve("run"), Examples.rows());
    // As a release without a list of its files would have left it.
    Report.write(folder, Report.Options.DEFAULT);
    Files.delete(folder.directory().resolve("prunelab-files.txt"));
    Files.delete(folder.directory().resolve("summary.csv"));
    Path output = directory.resolve("output.txt");
    ProcessBuilder java =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                // Java keeps a list of fonts in the home directory.
                "-Duser.home=" + directory,
                "-cp",
                System.getProperty("java.class.path"),
                Reporter.class.getName(),
                folder.directory().toString())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile());
    Path noFonts = Files.writeString(directory.resolve("fonts.conf"), "<fontconfig/>");
    java.environment().put("FONTCONFIG_FILE", noFonts.toString());

    int status = java.start().waitFor();

    assertThat(output).content().contains("Java finds no fonts", "fonts-dejavu-core");
    assertThat(status).as("no other failure escapes").isZero();
    assertThat(folder.directory().resolve("summary.csv")).isNotEmptyFile();
    assertThat(folder.directory().resolve("charts/ladder-time.png")).exists();
    assertThat(folder.files().isFree("charts/ladder-time.png"))
        .as("adopted without fonts")
        .isTrue();
  }

  static final class Reporter {
    private Reporter() {}

    public static void main(String[] args) throws IOException {
      try {
        Report.write(new RunFolder(Path.of(args[0])), Report.Options.DEFAULT);
      } catch (BadFolderException refusal) {
        System.out.println(refusal.getMessage());
      }
    }
  }
}
