package prunelab.harness.worker;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import prunelab.reports.folder.Status;
import prunelab.search.Config;
import prunelab.search.DeepThread;
import prunelab.search.Limits;

/** The harness's end of a worker JVM. A worker that dies or hangs costs one run, and no more. */
public final class Worker implements AutoCloseable {
  /** The exit status of a worker whose heap cannot even hold the case. */
  static final int OUT_OF_MEMORY = 3;

  /** Beyond its limit, a worker gets time to start, to warm up, and to read and check the case. */
  private static final Duration GRACE = Duration.ofSeconds(5);

  private static final long GRACE_NANOS_A_BYTE = 200;
  private static final ScheduledThreadPoolExecutor WATCHDOG =
      new ScheduledThreadPoolExecutor(1, DeepThread::new);

  static {
    WATCHDOG.setRemoveOnCancelPolicy(true);
  }

  private final Process process;
  private final DataOutputStream tasks;
  private final DataInputStream results;
  private volatile boolean hung;

  public Worker(Subject subject, long heapBytes) throws IOException {
    List<String> command = Jvm.command(WorkerMain.class, heapBytes);
    command.add(Long.toString(ProcessHandle.current().pid()));
    command.addAll(subject.arguments());
    process = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    tasks = new DataOutputStream(process.getOutputStream());
    results = new DataInputStream(process.getInputStream());
  }

  /** Pins the worker to a config for good, and lets the JIT compile it on the sample cases. */
  public void warmUp(Config config, Limits limits, List<String> samples) {
    send(new Task(Task.Kind.WARM_UP, config.name(), limits, samples), 0);
  }

  /** Times a case under the config that the worker warmed up on. */
  public Result time(Config config, Limits limits, String text) {
    return send(new Task(Task.Kind.TIME, config.name(), limits, List.of(text)), limits.nanos());
  }

  /** Runs a case once, cold, under any config. */
  public Result count(Config config, Limits limits, String text) {
    return send(new Task(Task.Kind.COUNT, config.name(), limits, List.of(text)), limits.nanos());
  }

  public boolean isAlive() {
    return process.isAlive();
  }

  private Result send(Task task, long expectedNanos) {
    long started = System.nanoTime();
    long grace =
        GRACE.toNanos()
            + GRACE_NANOS_A_BYTE * task.cases().stream().mapToLong(String::length).sum();
    Future<?> alarm =
        WATCHDOG.schedule(
            this::giveUp,
            Math.min(expectedNanos, Long.MAX_VALUE - grace) + grace,
            TimeUnit.NANOSECONDS);
    try {
      task.writeTo(tasks);
      return Result.readFrom(results);
    } catch (IOException died) {
      int status = process.onExit().join().exitValue();
      double wallMs = (System.nanoTime() - started) / 1e6;
      if (hung) {
        // The grace is not the search's doing, so only the limit is a sound lower bound.
        return Result.lost(Status.TIME_LIMIT, "", expectedNanos / 1e6);
      }
      return status == OUT_OF_MEMORY
          ? Result.lost(Status.MEMORY_LIMIT, "", 0)
          : Result.lost(Status.ERROR, "the worker died with status " + status, wallMs);
    } finally {
      alarm.cancel(false);
    }
  }

  private void giveUp() {
    hung = true;
    process.toHandle().destroyForcibly();
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
