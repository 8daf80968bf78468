package prunelab.reports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import prunelab.reports.drawing.Size;
import prunelab.reports.drawing.Styling;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.View;

class ReportOptionsTest {
  private static final List<String> LADDER = List.of("ladder-time");

  @TempDir Path directory;
  private RunFolder folder;

  @BeforeEach
  void run() throws IOException {
    folder = Fixtures.folder(directory, Examples.rows());
  }

  private String only(String... configs) throws IOException {
    return Report.write(
        folder, new Report.Options(View.DEFAULT, false, List.of(configs), Styling.NONE));
  }

  private void draw(Styling styling) throws IOException {
    Report.write(folder, new Report.Options(View.DEFAULT, true, List.of(), styling));
  }

  @Test
  void showsOnlyTheChosenConfigsInTheirOrder() throws IOException {
    assertThat(only("plain", "nine"))
        .contains("A speed-up is over plain")
        .doesNotContain("hundred");
    assertThat(directory.resolve("summary.csv")).content().doesNotContain("hundred");
    assertThat(directory.resolve("index.html")).content().doesNotContain("hundred");
  }

  @Test
  void refusesConfigsThatMeanNothing() throws IOException {
    assertThatThrownBy(() -> only("ten")).hasMessageContainingAll("'ten'", "nine");
    folder = Examples.claims(directory.resolve("claims"));
    assertThatThrownBy(() -> only("plain")).hasMessageContaining("each claim names its own");
  }

  @Test
  void theLeastSizeIsEnoughAndNoMore() throws IOException {
    String[] least =
        catchThrowable(() -> draw(new Styling(LADDER, new Size(9, 9), null, true)))
            .getMessage()
            .replaceAll(".*least size is (\\w+).*", "$1")
            .split("x", -1);
    Size size = new Size(Integer.parseInt(least[0]), Integer.parseInt(least[1]));
    draw(new Styling(LADDER, size, null, true));
    BufferedImage image = ImageIO.read(directory.resolve("charts/ladder-time.png").toFile());
    assertThat(new Size(image.getWidth(), image.getHeight())).isEqualTo(size);
    assertThatThrownBy(
            () -> draw(new Styling(LADDER, new Size(size.width() - 1, size.height()), null, true)))
        .hasMessageContaining("too small");
  }

  @Test
  void aTitleIsForTheNamedChartAlone() throws IOException {
    assertThatThrownBy(() -> draw(new Styling(List.of(), null, "Mine", true)))
        .hasMessageContainingAll("--chart", "ladder-time");
    draw(new Styling(LADDER, null, "Mine", false));
    assertThat(Files.readString(directory.resolve("charts/ladder-time.svg")))
        .contains(">Mine<")
        .doesNotContain("Each mark is");
    assertThat(Files.readString(directory.resolve("charts/ladder-nodes.svg")))
        .contains("Each mark is")
        .doesNotContain(">Mine<");
  }
}
