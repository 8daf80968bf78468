package prunelab.reports.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prunelab.reports.Examples;
import prunelab.reports.Fixtures;
import prunelab.reports.Report;
import prunelab.reports.claims.Verdict;
import prunelab.reports.folder.Erratum;
import prunelab.reports.folder.Origin;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.Status;
import prunelab.reports.study.RunSection;

class PageTest {
  @TempDir Path directory;

  @Test
  void aSweepOpensWithItsFindingAndNeedsNoOtherFile() throws IOException {
    assertThat(page(Fixtures.folder(directory, Examples.rows())))
        .containsSubsequence(
            "hundred solved 3 of 3 instances, as did 2 other configs.",
            "In time, the speed-up of hundred over plain is 100x (100 to 100) on 3 instances.",
            "<img src=\"data:image/png;base64,iVBOR",
            "<table",
            "has no run.json")
        .doesNotContainPattern("(src|href)=\"(?!data:|#)");
  }

  @Test
  void faultsBoundsAndPairsBothStoppedAreSaid() throws IOException {
    RunFolder folder =
        Fixtures.folder(
            directory,
            List.of(
                Fixtures.row("a", 1, 1, Status.TIME_LIMIT, 400L, 40),
                Fixtures.row("a", 2, 1, Status.TIME_LIMIT, 400L, 40),
                Fixtures.row("b", 1, 1, Status.SOLVED, 2L, 0.2),
                Fixtures.row("b", 2, 1, Status.TIME_LIMIT, 400L, 40),
                Fixtures.row("c", 2, 1, Status.WRONG, 1L, 1)));
    folder.writeInfo(Fixtures.info(false, Fixtures.config("a", null), Fixtures.config("b", "a")));
    assertThat(page(folder))
        .containsSubsequence(
            "c gave a wrong answer on 1 instance: i#2.",
            "each run stopped at 1 s",
            "b solved the most, 1 of 2 instances; a solved 0.",
            "at least 200x",
            "3 repeats, in 1024 MiB",
            "stand on the one instance that some config finished",
            "b is the same search as a");
  }

  @Test
  void claimsOpenWithTheTallyAndTheLargestDifference() throws IOException {
    assertThat(page(Examples.claims(directory)))
        .containsSubsequence(
            "We reproduced 1 of 3 claims.",
            "Better than claimed: modest.",
            "href=\"#claim-1\"",
            Verdict.STRONGER.meaning(),
            "id=\"claim-1\"",
            "It says holds",
            "Note on holds",
            "beside holds",
            "<details");
  }

  @Test
  void labelsStayText() throws IOException {
    String label = "\"><blink>{{title}}";
    Origin origin = new Origin(label, label, 1, label, null);
    RunFolder folder =
        Fixtures.folder(
            directory,
            List.of(
                Fixtures.row(label, label, origin, 1, Status.SOLVED, 1L, 1),
                Fixtures.row(label, "b", origin, 1, Status.WRONG, 1L, 1)));
    folder.writeInfo(
        Examples.info(
            List.of(label),
            List.of(Examples.claim(label, 2.0, label, label)),
            List.of(new Erratum(label, label, label, label, label))));
    assertThat(page(folder)).doesNotContain("<blink").contains("&quot;&gt;&lt;blink&gt;{{title}}");
  }

  @Test
  void theCommandCanBePastedIntoAShell() {
    assertThat(
            RunSection.of(
                    Examples.info(
                        List.of("sweep", "k=1,2", "it's $HOME", ""), List.of(), List.of()))
                .command())
        .isEqualTo("./prunelab sweep k=1,2 'it'\\''s $HOME' ''");
  }

  @Test
  void aHeaderAloneSaysSo() throws IOException {
    assertThat(page(Fixtures.folder(directory, List.of())))
        .contains("No results yet.")
        .doesNotContain("<table", "<img");
  }

  @ParameterizedTest
  @CsvSource({
    "SOLVED, a solved 1 of 1 instance.",
    "TIME_LIMIT, Higher limits",
    "ERROR, failed with an error"
  })
  void oneRowOfZeroNodesIsEnough(Status status, String sentence) throws IOException {
    assertThat(page(Fixtures.folder(directory, List.of(Fixtures.row("a", 1, 1, status, 0L, 0)))))
        .contains(sentence);
  }

  @Test
  void aResavedCsvGivesTheSameBytesInAnotherLocale() throws IOException {
    RunFolder folder = Examples.claims(directory);
    String page = page(folder);
    List<String> lines = new ArrayList<>(Files.readAllLines(folder.results()));
    Collections.reverse(lines.subList(1, lines.size()));
    Files.writeString(folder.results(), "\uFEFF" + String.join("\r\n", lines) + "\r\n");
    Locale usual = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("tr-TR-u-nu-arab"));
    try {
      assertThat(page(folder)).isEqualTo(page);
    } finally {
      Locale.setDefault(usual);
    }
  }

  private static String page(RunFolder folder) throws IOException {
    Report.write(folder, Report.Options.DEFAULT);
    return Files.readString(folder.directory().resolve("index.html"));
  }
}
