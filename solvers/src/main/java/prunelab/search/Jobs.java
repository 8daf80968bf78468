package prunelab.search;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;

/** Runs one task on several threads. */
public final class Jobs {
  private Jobs() {}

  /** Returns when every copy of the task has ended, or throws as soon as one of them does. */
  public static void run(int jobs, Runnable task) {
    BlockingQueue<Future<?>> ended = new LinkedBlockingQueue<>();
    for (int i = 0; i < jobs; i++) {
      new DeepThread(
              new FutureTask<Boolean>(task, true) {
                @Override
                protected void done() {
                  ended.add(this);
                }
              })
          .start();
    }
    try {
      for (int i = 0; i < jobs; i++) {
        DeepThread.await(ended.take());
      }
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(interrupted);
    }
  }

  /** Hands each item, in order, to whichever of the threads is free. */
  public static <T> void each(int jobs, List<T> items, Consumer<T> task) {
    Queue<T> left = new ConcurrentLinkedDeque<>(items);
    run(
        jobs,
        () -> {
          for (T item = left.poll(); item != null; item = left.poll()) {
            task.accept(item);
          }
        });
  }
}
