package prunelab.search;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;

/**
 * A daemon thread with a stack for the deepest recursion that any accepted input causes. {@link
 * Run} moves to one by itself; a caller with many short runs saves that hop by starting on one.
 */
public final class DeepThread extends Thread {
  // Address space only: the system commits a page when the search first reaches it.
  private static final long STACK_BYTES = 256L << 20;

  public DeepThread(Runnable task) {
    super(null, task, "search", STACK_BYTES);
    setDaemon(true);
  }

  /** Computes a value on a new deep thread, and passes on what it throws. */
  public static <T> T call(Callable<T> task) {
    FutureTask<T> future = new FutureTask<>(task);
    new DeepThread(future).start();
    return await(future);
  }

  /** Waits for a value, and throws what its task threw as if it had run on this thread. */
  public static <T> T await(Future<T> future) {
    try {
      return future.get();
    } catch (ExecutionException failure) {
      if (failure.getCause() instanceof RuntimeException unchecked) {
        throw unchecked;
      } else if (failure.getCause() instanceof Error error) {
        throw error;
      } else if (failure.getCause() instanceof IOException io) {
        throw new UncheckedIOException(io);
      }
      throw new IllegalStateException(failure);
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(interrupted);
    }
  }
}
