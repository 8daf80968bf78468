package prunelab.harness.runner;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;

/** Temporary folders, which go when the JVM ends. */
public final class Scratch {
  private Scratch() {}

  public static Path folder() throws IOException {
    Path folder = Files.createTempDirectory("prunelab-");

    Runtime.getRuntime()
        .addShutdownHook(new Thread(() -> FileUtils.deleteQuietly(folder.toFile())));
    return folder;
  }
}
