package prunelab.harness.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import prunelab.estimate.Estimate;
import prunelab.estimate.Estimator;
import prunelab.harness.runner.Case;
import prunelab.harness.runner.Environment;
import prunelab.harness.runner.Result;
import prunelab.reports.folder.Cost;
import prunelab.reports.folder.Status;
import prunelab.search.Config;
import prunelab.search.DeepThread;
import prunelab.search.Limits;

/** The harness's end of a worker JVM. A worker that dies or hangs costs one run, and no more. */
final class Worker implements AutoCloseable {
  /** The exit status of a worker whose heap cannot even hold the case. */
  static final int OUT_OF_MEMORY = 3;

  /**
   * Beyond its limit, a worker gets CPU time to start, to warm up, and to read and check the case.
   */
  private static final Duration GRACE = Duration.ofSeconds(5);

  private static final long GRACE_NANOS_A_BYTE = 200;

  /** The watchdog counts its ticks and not the clock, so suspending the whole sweep is no hang. */
  private static final Duration TICK = Duration.ofMillis(250);

  private static final ScheduledExecutorService WATCHDOG =
      Executors.newSingleThreadScheduledExecutor(DeepThread::new);
  private static final Duration LONGEST_ESTIMATE = Duration.ofSeconds(30);
  private static final int LAST_BYTES = 4096;

  private final Process process;
  private final DataOutputStream tasks;
  private final DataInputStream results;
  private final FutureTask<String> lastWords = new FutureTask<>(this::drainErrors);
  private final Set<String> warm = new HashSet<>();
  private boolean dropsPinned;
  private volatile boolean hung;

  Worker(long heapBytes) throws IOException {
    List<String> command = Jvm.command(Jvm.options(heapBytes));
    // The launcher's class archive shortens a worker's start too.
    Optional.ofNullable(System.getProperty("prunelab.archive"))
        .ifPresent(archive -> command.add("-XX:SharedArchiveFile=" + archive));
    command.addAll(List.of("-cp", Snapshot.classPath(), WorkerMain.class.getName()));
    command.add(Long.toString(ProcessHandle.current().pid()));

    process = Environment.forOurJvm(command).start();
    tasks = new DataOutputStream(process.getOutputStream());
    results = new DataInputStream(process.getInputStream());
    new DeepThread(lastWords).start();
  }

  boolean isAlive() {
    return process.isAlive();
  }

  /** Has the worker drop its pinned copies of the solvers before the next task. */
  void dropPinned() {
    dropsPinned = true;
    warm.clear();
  }

  /** Tells whether the config's copy still has to warm up, which the caller then sees to. */
  boolean needsWarmUp(Config config) {
    return warm.add(config.name());
  }

  Result run(JavaProblem problem, Task.Kind kind, Config config, Limits limits, List<Case> cases) {
    List<String> texts = cases.stream().map(Case::text).toList();
    double limitNanos = kind == Task.Kind.WARM_UP ? 0 : (double) limits.nanos();
    long grace =
        GRACE.toNanos() + GRACE_NANOS_A_BYTE * texts.stream().mapToLong(String::length).sum();
    long started = System.nanoTime();
    Future<?> watch =
        WATCHDOG.scheduleWithFixedDelay(
            new Watchdog(Attempts.MOST_IF_LONG * limitNanos + (double) grace),
            TICK.toMillis(),
            TICK.toMillis(),
            TimeUnit.MILLISECONDS);
    try {
      tasks.writeBoolean(dropsPinned);
      dropsPinned = false;
      tasks.writeUTF(String.join("\n", problem.arguments()));
      tasks.writeUTF(kind == Task.Kind.WARM_UP || kind == Task.Kind.TIME ? config.name() : "");
      new Task(kind, config.name(), limits, texts).writeTo(tasks);
      return Reply.read(results);
    } catch (IOException died) {
      int status = process.onExit().join().exitValue();
      double wallMs = (System.nanoTime() - started) / 1e6;
      if (hung) {
        // The grace is not the search's doing, so only the limit is a sound lower bound.
        return Result.of(Status.TIME_LIMIT, "", Cost.ofWall(Math.min(wallMs, limitNanos / 1e6)));
      }
      return status == OUT_OF_MEMORY
          ? Result.of(Status.MEMORY_LIMIT, "", Cost.ofWall(0))
          : Result.died("the worker", status, DeepThread.await(lastWords), Cost.ofWall(wallMs));
    } finally {
      watch.cancel(false);
    }
  }

  /** An estimate that kills its worker costs only itself. */
  Estimate estimate(JavaProblem problem, Config config, Case input, double effort) {
    Limits limits =
        new Limits(
            (long) (effort * Estimator.USUAL_STEPS),
            (long) (Math.max(1, effort) * (double) LONGEST_ESTIMATE.toNanos()));
    Result result = run(problem, Task.Kind.ESTIMATE, config, limits, List.of(input));
    return result.status() == Status.SOLVED
        ? Reply.estimateIn(result)
        : Estimate.none(
            result.status().stopped() ? "it ran into the " + result.status().id() : result.fault());
  }

  private String drainErrors() {
    String last = "";
    byte[] buffer = new byte[LAST_BYTES];
    try (InputStream errors = process.getErrorStream()) {
      for (int count = errors.read(buffer); count >= 0; count = errors.read(buffer)) {
        last =
            last.substring(Math.max(0, last.length() - LAST_BYTES))
                + new String(buffer, 0, count, UTF_8);
      }
    } catch (IOException closed) {
      // The worker is gone, and has said all that it will.
    }
    return last;
  }

  /** Kills a worker that has used up its CPU time on a task, or has stopped running at all. */
  private final class Watchdog implements Runnable {
    private double nanosLeft;
    private @Nullable Duration before;
    private int frozenTicks;

    Watchdog(double nanos) {
      nanosLeft = nanos;
    }

    @Override
    public void run() {
      Duration now = process.info().totalCpuDuration().orElse(null);
      // Where the system does not tell a child's CPU time, the ticks stand in for it.
      Duration used = now == null || before == null ? TICK : now.minus(before);
      before = now;
      nanosLeft -= (double) used.toNanos();
      frozenTicks = used.isZero() ? frozenTicks + 1 : 0;
      if (nanosLeft < 0 || frozenTicks > GRACE.dividedBy(TICK)) {
        hung = true;
        process.toHandle().destroyForcibly();
      }
    }
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
