package prunelab.harness.process;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Deque;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;

/** As many supervisors as there are commands at a time. Threads may share it. */
public final class Supervisors implements AutoCloseable {
  /**
   * A sweep has new runners for each repeat, but a supervisor is slow to start. Idle ones end with
   * the JVM.
   */
  private static final Map<Long, Deque<Supervisor>> IDLE_BY_MEMORY = new ConcurrentHashMap<>();

  private final long memoryBytes;
  private final Deque<Supervisor> idle;
  private final Set<Supervisor> busy = new HashSet<>();
  private boolean closed;

  /** Work that has a supervisor to itself. */
  @FunctionalInterface
  public interface Loan<T> {
    T with(Supervisor supervisor) throws IOException;
  }

  public Supervisors(long memoryBytes) {
    this.memoryBytes = memoryBytes;
    idle = IDLE_BY_MEMORY.computeIfAbsent(memoryBytes, first -> new ConcurrentLinkedDeque<>());
  }

  public <T> T lend(Loan<T> work) {
    try {
      Supervisor supervisor = take();
      T value = work.with(supervisor);
      synchronized (this) {
        if (!closed && busy.remove(supervisor)) {
          idle.push(supervisor);
        }
      }
      return value;
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private synchronized Supervisor take() throws IOException {
    if (closed) {
      throw new CancellationException();
    }
    Supervisor known = idle.poll();
    Supervisor supervisor = known != null ? known : Supervisor.start(memoryBytes);
    busy.add(supervisor);
    return supervisor;
  }

  @Override
  public synchronized void close() {
    closed = true;
    busy.forEach(Supervisor::close);
  }
}
