package prunelab.reports;

import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import prunelab.reports.folder.Ablation;
import prunelab.reports.folder.BadFolderException;
import prunelab.reports.folder.Claim;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.View;
import prunelab.reports.study.Analysis;

class OddFolderTest {
  @TempDir Path directory;

  private Analysis analyse(String rows) throws IOException {
    RunFolder folder = new RunFolder(directory);
    Files.writeString(
        folder.results(),
        "problem,config,instance,family,size,params,seed,repeat,status,answer,nodes,wall_ms,cpu_ms\n"
            + rows);
    return Analysis.of(folder, View.DEFAULT);
  }

  @Test
  void refusesATimeThatWouldOverflow() {
    assertThatThrownBy(() -> analyse("p,a,i#1,f,1,,1,1,solved,4,80,1e308,1\n"))
        .isInstanceOf(BadFolderException.class)
        .hasMessageContaining("line 2, column wall_ms");
  }

  @Test
  void refusesAnEndlessTimeLimit() throws IOException {
    RunFolder folder = new RunFolder(directory);
    folder.writeInfo(Fixtures.info(false));
    Path file = directory.resolve("run.json");
    Files.writeString(
        file, Files.readString(file).replaceAll("(timeLimitMs\" : )[^,]+", "$11e999"));
    assertThatThrownBy(folder::info)
        .isInstanceOf(BadFolderException.class)
        .hasMessageContaining("no time limit of Infinity");
  }

  @Test
  void refusesADescriptionThatIsNoText() throws IOException {
    Files.write(directory.resolve("run.json"), new byte[] {0, 0, 0, '{', 127, 127, 127, 127});
    assertThatThrownBy(new RunFolder(directory)::info)
        .isInstanceOf(BadFolderException.class)
        .hasMessageEndingWith("run.json: expected UTF-8 text");
  }

  @Test
  void refusesAnEndlessFactor() {
    assertThatIllegalArgumentException()
        .isThrownBy(
            () ->
                new Claim(
                    "c",
                    "",
                    Claim.Kind.FIGURE,
                    Double.POSITIVE_INFINITY,
                    List.of(),
                    "",
                    "",
                    false,
                    ""));
  }

  @Test
  void refusesAnAblationThatHasNoValidOrder() {
    Ablation.Player free = new Ablation.Player("free", 0);
    assertRefused(List.of(), List.of());
    assertRefused(List.of(free, new Ablation.Player("circular", 0b11)), List.of());
    assertRefused(List.of(free, free), List.of(List.of(0)));
  }

  private static void assertRefused(List<Ablation.Player> players, List<List<Integer>> orders) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Ablation("a", "b", players, Map.of(), orders));
  }
}
