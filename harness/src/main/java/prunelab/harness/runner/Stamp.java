package prunelab.harness.runner;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;

/** A file as it was when it was first seen. */
public record Stamp(Path file, long bytes, FileTime modified) {
  public static Stamp of(Path file) throws IOException {
    BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
    return new Stamp(file.toAbsolutePath(), now.size(), now.lastModifiedTime());
  }

  /** Whether nobody has written or removed it since. */
  public boolean holds() {
    try {
      return equals(of(file));
    } catch (IOException gone) {
      return false;
    }
  }
}
