package prunelab.reports.folder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FolderLockTest {
  @TempDir Path directory;

  @Test
  void aLockKeepsOthersOutUntilItIsClosed() throws IOException {
    FolderLock lock = FolderLock.take(directory);
    assertThatThrownBy(() -> FolderLock.take(directory))
        .isInstanceOf(BadFolderException.class)
        .hasMessageContaining("in use");
    lock.close();
    FolderLock.take(directory).close();
  }

  @Test
  void aLockByNameNamesItsHolderAndLeavesNothing() throws IOException {
    FolderLock lock = FolderLock.byName(directory);
    assertThatThrownBy(() -> FolderLock.byName(directory))
        .isInstanceOf(BadFolderException.class)
        .hasMessageContainingAll(
            "in use", "process " + ProcessHandle.current().pid() + "@", "delete " + holder());
    lock.close();
    assertThat(directory).isEmptyDirectory();
  }

  @Test
  void aDeadHolderIsReplacedOnlyOnItsOwnMachine() throws IOException {
    FolderLock.byName(directory);
    String self = Files.readString(holder());
    String dead = self.replaceFirst("\\d+", "999999999");
    Files.writeString(holder(), dead);
    FolderLock.byName(directory);
    assertThat(holder()).hasContent(self);

    Files.writeString(holder(), dead + "-elsewhere");
    assertThatThrownBy(() -> FolderLock.byName(directory))
        .hasMessageContaining("-elsewhere has ended");
    FolderLock.forget(directory);
    assertThat(directory).isEmptyDirectory();
  }

  private Path holder() {
    return directory.resolve(".prunelab-holder");
  }
}
