package prunelab.harness.solve;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/** A stream that gives notice before a read that may have to wait for a typist or a slow pipe. */
final class WatchedInput extends FilterInputStream {
  private final Runnable beforeWaiting;

  WatchedInput(InputStream in, Runnable beforeWaiting) {
    super(in);
    this.beforeWaiting = beforeWaiting;
  }

  @Override
  public int read(byte[] into, int offset, int most) throws IOException {
    if (mayWait()) {
      beforeWaiting.run();
    }
    return in.read(into, offset, most);
  }

  private boolean mayWait() {
    try {
      return in.available() == 0;
    } catch (IOException cannotTell) {
      // A named pipe that was opened as a channel answers "Illegal seek".
      return true;
    }
  }
}
