package prunelab.harness.runner;

import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import prunelab.search.DeepThread;

/** A line on standard error now and then, so that long work never looks dead in a log. */
public final class Heartbeat implements AutoCloseable {
  private static final long FIRST_SECONDS = 10;
  private static final long LATER_SECONDS = 30;

  private final ScheduledExecutorService timer =
      Executors.newSingleThreadScheduledExecutor(DeepThread::new);
  private final Future<?> beats;

  public Heartbeat(Supplier<String> state) {
    long started = System.nanoTime();
    beats =
        timer.scheduleWithFixedDelay(
            () ->
                System.err.println(
                    "After "
                        + TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - started)
                        + " s: "
                        + state.get()),
            FIRST_SECONDS,
            LATER_SECONDS,
            TimeUnit.SECONDS);
  }

  @Override
  public void close() {
    beats.cancel(false);
    timer.shutdown();
  }
}
