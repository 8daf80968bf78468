package prunelab.harness.engine;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Tells whether a person watches standard error. */
final class Terminal {
  private Terminal() {}

  /**
   * Java can ask only about input and output, and from 22 on it may claim a console without one.
   */
  static boolean showsErrors() {
    try {
      String device = Path.of("/dev/stderr").toRealPath().toString();
      if (!device.startsWith("/dev/fd/")) {
        return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
      }
    } catch (IOException pipeOrWindows) {
      if (Files.exists(Path.of("/proc/self"))) {
        return false;
      }
    }
    return Optional.ofNullable(System.console()).isPresent();
  }
}
