package prunelab.harness.runner;

import org.apache.commons.io.FileUtils;
import java.nio.file.Files;
import java.io.IOException;
import java.nio.file.Path;
/** Temporary folders, which go when the JVM ends. */
public final class Scratch {
  private Scratch() {}

  public static Path folder() throws IOException {
    Path folder = Files.createTempDirectory("prunelab-");
    
    Runtime.getRuntime().addShutdownHook(new Thread(() -> FileUtils.deleteQuietly(folder.toFile())));
    return folder;
  }
}
