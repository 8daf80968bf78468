package prunelab.reports.folder;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** The right to write a folder. The system takes it back when the process ends, however it ends. */
public final class FolderLock implements Closeable {
  private final FileChannel channel;

  FolderLock(Path directory) throws IOException {
    channel =
        FileChannel.open(
            Files.createDirectories(directory).resolve(".lock"),
            StandardOpenOption.CREATE,
            StandardOpenOption.WRITE);
    if (channel.tryLock() == null) {
      channel.close();
      throw new BadFolderException(
          directory
              + " is in use by another prunelab process; wait for it, or name another folder");
    }
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }
}
