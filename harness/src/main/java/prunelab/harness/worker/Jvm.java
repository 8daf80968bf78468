package prunelab.harness.worker;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** How the harness starts a JVM that measures. */
public final class Jvm {
  public static final long DEFAULT_HEAP = 2L << 30;

  private static final long SMALLEST_HEAP = 64L << 20;

  private Jvm() {}

  /**
   * A run keeps to its core: there is one collector thread, and the search waits for the JIT, so
   * that no compilation is ever pending. The young generation is paged in at the start, so no run
   * pays for that.
   *
   * <p>Two choices of the JIT depend on the cases that it warmed up on, and change a time by up to
   * three times: inlining a search into itself, and inlining a rare way out to big integers. So it
   * may do neither.
   */
  public static List<String> options(long heapBytes) {
    long start = Math.min(heapBytes, SMALLEST_HEAP);
    return List.of(
        "-XX:+UseSerialGC",
        "-Xbatch",
        "-XX:MaxRecursiveInlineLevel=0",
        "-XX:CompileCommand=quiet",
        "-XX:CompileCommand=dontinline,java.math.*::*",
        "-XX:-UsePerfData",
        "-XX:-OmitStackTraceInFastThrow",
        "-Xmx" + heapBytes,
        "-Xms" + start,
        "-Xmn" + start / 2,
        "-XX:+AlwaysPreTouch",
        "-Xlog:disable",
        "-XX:+DisplayVMOutputToStderr");
  }

  /** The start of a command for this JVM's executable. */
  public static List<String> command(List<String> options) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(options);
    return command;
  }
}
