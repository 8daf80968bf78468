package prunelab.reports.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import prunelab.reports.folder.BadFolderException;
import prunelab.reports.folder.OwnFiles;

class BenchFolderTest {
  private static final BenchRow ROW =
      new BenchRow("toy", "a", 1, new BenchRow.Figures(5, 2, 1, 3, 0));

  @TempDir Path directory;

  @Test
  void writesTheFilesThatItNames() throws IOException {
    BenchFolder folder = new BenchFolder(new OwnFiles(directory));
    folder.add(ROW);
    folder.draw(true);
    assertThat(BenchFolder.names(true))
        .containsExactly("bench.csv", "index.html", "bench.png", "bench.svg")
        .allMatch(name -> Files.exists(directory.resolve(name)));
    assertThat(directory.resolve("bench.csv"))
        .content()
        .endsWith("toy,a,1,solved,5,2.0,1.0,3.0,0\n");
  }

  @Test
  void leavesTheUsersTableAlone() throws IOException {
    Path table = Files.writeString(directory.resolve("bench.csv"), "mine");
    assertThatThrownBy(() -> new BenchFolder(new OwnFiles(directory)).add(ROW))
        .isInstanceOf(BadFolderException.class);
    assertThat(table).hasContent("mine");
  }
}
