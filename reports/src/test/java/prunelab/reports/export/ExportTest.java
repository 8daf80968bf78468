package prunelab.reports.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import prunelab.reports.Examples;
import prunelab.reports.Fixtures;
import prunelab.reports.Report;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.page.Cell;
import prunelab.reports.page.Exhibit;
import prunelab.reports.page.Table;

class ExportTest {
  @TempDir Path directory;

  private static List<Exhibit> named(String name, int rows) {
    List<Cell> row = List.of(Cell.words(name, name), Cell.number("≥ ~2.4 x 10^17 µs", "2.00x", 1));
    List<Cell> headings = List.of(Cell.words("Config", ""), Cell.numberLabel(name, ""));
    return List.of(
        new Exhibit(
            new Table(name, headings, Collections.nCopies(rows, row), List.of()), List.of(name)));
  }

  @Test
  void namesStayTextInMarkdown() {
    assertThat(Markup.MD.write(named("1. a|*b*\n<i>", 1)))
        .contains("| Config | 1. a\\|\\*b\\* \\<i\\> |\n| --- | ---: |\n")
        .endsWith("\n- 1\\. a\\|\\*b\\* \\<i\\>\n");
  }

  @Test
  void onlyOurOwnFiguresBecomeMathematics() {
    assertThat(Markup.TEX.write(named("2x_10^3", 1)))
        .contains("Config & 2x\\_10\\^{}3 \\\\", "2.4$\\,\\times\\,10^{17}$", "2.00$\\times$");
  }

  @Test
  void anExportHasIntervalsAndWritesNothing() throws IOException {
    RunFolder folder = Examples.claims(directory);
    Map<String, String> before = Fixtures.snapshot(directory);
    assertThat(Report.export(folder, Report.Options.DEFAULT, Markup.MD))
        .contains(
            "| holds | reproduced | 9.00x (9.00 to 9.00) | 10.0x | 3 → 3/3 |", "stronger: We see");
    assertThat(Fixtures.snapshot(directory)).isEqualTo(before);
  }

  @Test
  void pdflatexSetsAnyNameWithinThePage() throws Exception {
    assumeTrue(
        Stream.of(System.getenv("PATH").split(File.pathSeparator))
            .anyMatch(folder -> Files.isExecutable(Path.of(folder, "pdflatex"))));
    Files.writeString(
        directory.resolve("paper.tex"),
        "\\documentclass{article}\\usepackage{booktabs,graphicx}\\begin{document}\n"
            + Markup.TEX.write(named("[*\\x{ } $&#^_%~<|>\"`-- ≥ µ → “é” þ 剪\n\n😀", 60))
            + Report.export(Examples.claims(directory), Report.Options.DEFAULT, Markup.TEX)
            + "\\end{document}\n");
    Process latex =
        new ProcessBuilder("pdflatex", "-interaction=nonstopmode", "paper.tex")
            .directory(directory.toFile())
            .redirectErrorStream(true)
            .start();
    String log = new String(latex.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(latex.waitFor()).as(log).isZero();
    assertThat(log).doesNotContain("Float too large");
  }
}
