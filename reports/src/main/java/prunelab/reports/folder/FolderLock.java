package prunelab.reports.folder;

import java.io.Closeable;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The right to write a folder. It ends with the process, however that ends. */
public final class FolderLock implements Closeable {
  /** Names the holder, on a file system that has no locks. */
  private static final String HOLDER = ".prunelab-holder";

  private final Closeable release;

  private FolderLock(Closeable release) {
    this.release = release;
  }

  static FolderLock take(Path directory) throws IOException {
    FileChannel channel =
        FileChannel.open(
            Files.createDirectories(directory).resolve(".lock"),
            StandardOpenOption.CREATE,
            StandardOpenOption.WRITE);
    try {
      if (channel.tryLock() != null) {
        return new FolderLock(channel);
      }
    } catch (OverlappingFileLockException heldByThisProcess) {
      // It is refused like any other holder.
    } catch (IOException noLocksHere) {
      channel.close();
      return byName(directory);
    }
    channel.close();
    throw inUse(directory, "");
  }

  /** Only on the holder's own machine can we see that it has died. */
  static FolderLock byName(Path directory) throws IOException {
    Path file = directory.resolve(HOLDER);
    String self = ManagementFactory.getRuntimeMXBean().getName();
    if (Files.exists(file)) {
      String holder = Files.readString(file);
      Matcher local =
          Pattern.compile("(\\d{1,18})" + Pattern.quote(self.replaceFirst("^\\d+", "")))
              .matcher(holder);
      if (local.matches() && ProcessHandle.of(Long.parseLong(local.group(1))).isEmpty()) {
        Files.deleteIfExists(file);
      }
    }
    try {
      Files.writeString(file, self, StandardOpenOption.CREATE_NEW);
    } catch (FileAlreadyExistsException held) {
      throw inUse(
          directory, ". If process " + Files.readString(file) + " has ended, delete " + file);
    }
    return new FolderLock(() -> Files.deleteIfExists(file));
  }

  /** For a caller that knows that no process holds the folder, on any machine. */
  public static void forget(Path directory) throws IOException {
    Files.deleteIfExists(directory.resolve(HOLDER));
  }

  private static BadFolderException inUse(Path directory, String advice) {
    return new BadFolderException(
        directory
            + " is in use by another prunelab process; wait for it, or name another folder"
            + advice);
  }

  @Override
  public void close() throws IOException {
    release.close();
  }
}
