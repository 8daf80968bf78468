package prunelab.harness.process;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CancellationException;

/** As many supervisors as there are commands at a time. Threads may share it. */
public final class Supervisors implements AutoCloseable {
  private final long memoryBytes;
  private final Deque<Supervisor> idle = new ArrayDeque<>();
  private final List<Supervisor> started = new ArrayList<>();
  private boolean closed;

  /** Work that has a supervisor to itself. */
  @FunctionalInterface
  public interface Work<T> {
    T with(Supervisor supervisor) throws IOException;
  }

  public Supervisors(long memoryBytes) {
    this.memoryBytes = memoryBytes;
  }

  public <T> T lend(Work<T> work) {
    try {
      Supervisor supervisor = take();
      T value = work.with(supervisor);
      synchronized (this) {
        idle.push(supervisor);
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
    if (idle.isEmpty()) {
      Supervisor fresh = Supervisor.start(memoryBytes);
      started.add(fresh);
      return fresh;
    }
    return idle.pop();
  }

  @Override
  public synchronized void close() {
    closed = true;
    started.forEach(Supervisor::close);
  }
}
