package prunelab.harness.worker;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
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

  /** The watchdog counts its ticks and not the clock, so suspending the whole sweep is no hang. */
  private static final Duration TICK = Duration.ofMillis(250);

  private static final ScheduledExecutorService WATCHDOG =
      Executors.newSingleThreadScheduledExecutor(DeepThread::new);
  private static final long IDLE = -1;

  /** A shell adds this to the number of the signal that ended a process. */
  private static final int SIGNALLED = 128;

  private static final List<Integer> STOP_SIGNALS = List.of(1, 2, 9, 15);

  private final Process process;
  private final DataOutputStream tasks;
  private final DataInputStream results;
  private final Future<?> watch;
  private final AtomicLong ticksLeft = new AtomicLong(IDLE);
  private volatile boolean hung;
  private Optional<Duration> cpuTime = Optional.empty();
  private int frozenTicks;

  public Worker(Subject subject, List<String> jvmOptions) throws IOException {
    List<String> command = Jvm.command(WorkerMain.class, jvmOptions);
    command.add(Long.toString(ProcessHandle.current().pid()));
    command.addAll(subject.arguments());
    process = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    tasks = new DataOutputStream(process.getOutputStream());
    results = new DataInputStream(process.getInputStream());
    watch =
        WATCHDOG.scheduleWithFixedDelay(
            this::tick, TICK.toMillis(), TICK.toMillis(), TimeUnit.MILLISECONDS);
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
    ticksLeft.set(expectedNanos / TICK.toNanos() * Attempts.MOST_IF_LONG + grace / TICK.toNanos());
    try {
      task.writeTo(tasks);
      return Result.readFrom(results);
    } catch (IOException died) {
      int status = process.onExit().join().exitValue();
      double wallMs = (System.nanoTime() - started) / 1e6;
      if (hung) {
        // The grace is not the search's doing, so only the limit is a sound lower bound.
        return Result.lost(Status.TIME_LIMIT, "", Math.min(wallMs, expectedNanos / 1e6));
      }
      return status == OUT_OF_MEMORY
          ? Result.lost(Status.MEMORY_LIMIT, "", 0)
          : died("the worker died with status", status, wallMs);
    } finally {
      ticksLeft.set(IDLE);
    }
  }

  /** The result of a process that ended badly. */
  static Result died(String how, int status, double wallMs) {
    if (STOP_SIGNALS.contains(status - SIGNALLED)) {
      // Ctrl-C and scancel hit the whole process tree. If we are next, this run must leave no row.
      new CompletableFuture<>().completeOnTimeout(how, 1, TimeUnit.SECONDS).join();
    }
    return Result.lost(Status.ERROR, how + " " + status, wallMs);
  }

  /**
   * Kills a worker that is past its time, or, as there may be no time limit, has stopped running at
   * all.
   */
  private void tick() {
    long left = ticksLeft.getAndUpdate(ticks -> ticks > 0 ? ticks - 1 : ticks);
    Optional<Duration> before = cpuTime;
    cpuTime = left == IDLE ? Optional.empty() : process.info().totalCpuDuration();
    frozenTicks = cpuTime.isPresent() && cpuTime.equals(before) ? frozenTicks + 1 : 0;
    if (left == 0 || frozenTicks > GRACE.dividedBy(TICK)) {
      hung = true;
      process.toHandle().destroyForcibly();
    }
  }

  @Override
  public void close() {
    watch.cancel(false);
    process.destroyForcibly().onExit().join();
  }
}
