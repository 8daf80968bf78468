package prunelab.harness.process;

import com.sun.jna.Native;
import com.sun.jna.Platform;
import java.io.IOException;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import prunelab.harness.runner.Result;
import prunelab.input.BadInputException;

/** The calls into Linux that Java lacks. */
final class Libc {
  private static final int PR_SET_CHILD_SUBREAPER = 36;
  private static final int EINTR = 4;
  private static final int SIGKILL = 9;
  private static final int SIGTERM = 15;
  private static final int SIGNAL_BITS = 0x7f;

  /** A {@code struct rusage} is two times of two words each, then the peak in KiB, then 13 more. */
  private static final int USAGE_WORDS = 18;

  /** A process that has ended, with all that it had waited for. */
  record Ended(int exitStatus, long cpuNanos, long peakBytes) {
    Ended less(long nanos) {
      return new Ended(exitStatus, Math.max(0, cpuNanos - nanos), peakBytes);
    }
  }

  /** Kept, because only the first attempt to load a class tells why it failed. */
  private static final @Nullable String LOAD_FAILURE = load();

  private Libc() {}

  private static @Nullable String load() {
    // JNA would print a stack trace before our message.
    Logger log = Logger.getLogger(Native.class.getName());
    log.setLevel(Level.OFF);
    try {
      Native.register(Libc.class, Platform.C_LIBRARY_NAME);
      return null;
    } catch (LinkageError failure) {
      return failure.toString().lines().findFirst().orElseThrow();
    } finally {
      log.setLevel(null);
    }
  }

  private static native int prctl(int option, long value, long second, long third, long fourth);

  private static native int kill(int pid, int signal);

  private static native int wait4(int pid, int[] status, int options, long[] usage);

  /** Makes this process the parent of each descendant that loses its own. */
  static void adoptOrphans() throws IOException {
    if (LOAD_FAILURE != null) {
      throw new BadInputException(
          "cannot supervise programs: JNA could not unpack and load its native library, as happens"
              + " where the home or temporary folder is full, read-only or mounted noexec. Name a"
              + " folder that may hold programs with PRUNELAB_JAVA_OPTS=-Djna.tmpdir=FOLDER. The cause: "
              + LOAD_FAILURE);
    }
    if (prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) != 0) {
      throw new IOException("cannot supervise programs: prctl gave error " + Native.getLastError());
    }
  }

  static void askToEnd(int pid) {
    kill(pid, SIGTERM);
  }

  static void end(int pid) {
    kill(pid, SIGKILL);
  }

  /** Waits for a child of this process. */
  static Ended await(int pid) throws IOException {
    int[] status = new int[1];
    long[] usage = new long[USAGE_WORDS];
    while (wait4(pid, status, 0, usage) < 0) {
      if (Native.getLastError() != EINTR) {
        throw new IOException("cannot wait for a program: error " + Native.getLastError());
      }
    }
    int signal = status[0] & SIGNAL_BITS;
    return new Ended(
        signal == 0 ? status[0] >> 8 : Result.SIGNALLED + signal,
        1_000_000_000 * (usage[0] + usage[2]) + 1000 * (usage[1] + usage[3]),
        usage[4] << 10);
  }
}
