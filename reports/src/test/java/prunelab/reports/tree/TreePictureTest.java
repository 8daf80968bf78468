package prunelab.reports.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import prunelab.reports.Fixtures;
import prunelab.reports.drawing.Text;
import prunelab.reports.folder.OwnFiles;
import prunelab.reports.folder.Rule;

class TreePictureTest {
  @TempDir Path directory;

  @Test
  void anSvgIsWrittenOnRequestAndKeepsItsText() throws IOException {
    write("title", binary(3), new TreeMap<>(), false);
    assertThat(directory.toFile().list())
        .containsExactlyInAnyOrder("tree.png", "prunelab-files.txt");
    write("a <title>", binary(3), new TreeMap<>(), true);
    assertThat(svg()).content().contains("a &lt;title&gt;", ">move 1<", "rule: What it does");
  }

  @Test
  void theSvgOfALargeTreeStaysSmall() throws IOException {
    write("title", binary(17), new TreeMap<>(), true);
    assertThat(Files.size(svg())).isLessThan(1_500_000);
  }

  @Test
  void theSvgOfALongQueueStaysSmall() throws IOException {
    SortedMap<Integer, Long> levels = new TreeMap<>();
    IntStream.range(-1000, 199_000).forEach(level -> levels.put(level, 1L));
    write("title", new Branch(""), levels, true);
    assertThat(Files.size(svg())).isLessThan(500_000);
    assertThat(svg()).content().contains("level -1000", "level 198999");
  }

  @Test
  void thePictureGrowsToFitItsTitle() throws IOException {
    String title = "a long name ".repeat(20);
    Path png = write(title, binary(3), new TreeMap<>(), false);
    assertThat(ImageIO.read(png.toFile()).getWidth()).isGreaterThan(Text.title(title).width());
  }

  private static Branch binary(int levels) {
    Branch branch = new Branch("move " + levels);
    if (levels == 1) {
      branch.cuts.add("rule");
    } else {
      branch.children.addAll(List.of(binary(levels - 1), binary(levels - 1)));
    }
    return branch;
  }

  private Path write(String title, Branch root, SortedMap<Integer, Long> levels, boolean svg)
      throws IOException {
    Trace trace =
        new Trace(
            "all",
            root,
            List.of(),
            List.of(),
            levels,
            Map.of("rule", 1L),
            root.size(),
            false,
            false);
    return TreePicture.write(
        new OwnFiles(directory),
        svg,
        title,
        List.of(trace),
        List.of(new Rule("rule", "What it does", "")));
  }

  private Path svg() {
    return directory.resolve("tree.svg");
  }

  @Test
  void theUsersPictureStaysAndOurStaleSvgGoes() throws IOException {
    write("title", binary(2), new TreeMap<>(), true);
    assertThat(TreePicture.names(true))
        .hasSize(2)
        .allMatch(name -> Files.exists(directory.resolve(name)));
    write("title", binary(2), new TreeMap<>(), false);
    assertThat(svg()).doesNotExist();
    Files.writeString(svg(), "mine");
    Map<String, String> before = Fixtures.snapshot(directory);
    assertThatThrownBy(() -> write("another", binary(3), new TreeMap<>(), true))
        .hasMessageContaining("tree.svg is in the way");
    assertThat(Fixtures.snapshot(directory)).isEqualTo(before);
  }
}
