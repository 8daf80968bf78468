package prunelab.harness.worker;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import prunelab.search.DeepThread;

/**
 * The inside of a worker: hands each task on standard input to the copy of the solvers that it
 * names.
 */
public final class WorkerMain {
  private static final long ORPHAN_CHECK_MILLIS = 100;

  /** The config is empty for the copy that only counts, and so can run any. */
  private record Copy(String problem, String pinned) {}

  private WorkerMain() {}

  /** The argument is the harness's process id. */
  public static void main(String[] args) throws InterruptedException {
    // A search that prints must not garble the pipe.
    System.setOut(System.err);
    Optional<ProcessHandle> harness = ProcessHandle.of(Long.parseLong(args[0]));
    Optional<ProcessHandle> parent = ProcessHandle.current().parent();
    Thread serving = new DeepThread(WorkerMain::serve);
    serving.start();
    // A busy search would not notice that the pipe has closed.
    while (serving.isAlive()
        && harness.filter(ProcessHandle::isAlive).isPresent()
        && ProcessHandle.current().parent().equals(parent)) {
      serving.join(ORPHAN_CHECK_MILLIS);
    }
  }

  private static void serve() {
    DataInputStream in =
        new DataInputStream(new BufferedInputStream(new FileInputStream(FileDescriptor.in)));
    DataOutputStream out =
        new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
    Map<Copy, BiConsumer<DataInputStream, DataOutputStream>> performers = new HashMap<>();
    try {
      while (true) {
        if (in.readBoolean()) {
          performers.keySet().removeIf(copy -> !copy.pinned.isEmpty());
        }
        performers
            .computeIfAbsent(
                new Copy(in.readUTF(), in.readUTF()),
                copy -> PrivateLoader.performer(List.of(copy.problem.split("\n", -1))))
            .accept(in, out);
      }
    } catch (IOException | UncheckedIOException closed) {
      // The harness has no more work, or is gone.
    } catch (OutOfMemoryError tooLarge) {
      Runtime.getRuntime().halt(Worker.OUT_OF_MEMORY);
    }
  }
}
