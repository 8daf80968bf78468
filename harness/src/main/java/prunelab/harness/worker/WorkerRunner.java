package prunelab.harness.worker;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Setup;
import prunelab.estimate.Estimate;
import prunelab.harness.runner.Case;
import prunelab.harness.runner.Result;
import prunelab.harness.runner.Runner;
import prunelab.search.Config;
import prunelab.search.Limits;

/** Runs a Java problem in worker JVMs. They start on demand, and a dead one is replaced. */
public final class WorkerRunner implements Runner {
  /** The role of a worker that only counts, and so can run any config. */
  private static final String SHARED = "";

  private final JavaProblem javaProblem;
  private final Setup setup;
  private final Map<String, Deque<Worker>> idle = new HashMap<>();
  private final List<Worker> started = new ArrayList<>();
  private boolean closed;

  public WorkerRunner(JavaProblem javaProblem, Setup setup) {
    this.javaProblem = javaProblem;
    this.setup = setup;
  }

  @Override
  public Result run(Config config, Case input, Limits limits) {
    boolean timed = !setup.warmUp().isEmpty();
    String role = timed ? config.name() : SHARED;
    Worker worker = take(role);
    if (worker == null) {
      worker = timed ? warm(config, input, limits) : start();
    }
    Result result =
        worker.run(timed ? Task.Kind.TIME : Task.Kind.COUNT, config, limits, List.of(input));
    giveBack(role, worker);
    return result;
  }

  @Override
  public Estimate estimate(Config config, Case input, double effort) {
    Worker worker = Optional.ofNullable(take(SHARED)).orElseGet(this::start);
    Estimate estimate = worker.estimate(config, input, effort);
    giveBack(SHARED, worker);
    return estimate;
  }

  private Worker warm(Config config, Case input, Limits limits) {
    Worker worker = start();
    worker.run(Task.Kind.WARM_UP, config, limits, setup.warmUp());
    if (!worker.isAlive()) {
      // Some sample killed it. That is not this case's fault, so warm up on nothing else.
      worker = start();
      worker.run(Task.Kind.WARM_UP, config, limits, List.of(input));
    }
    return worker;
  }

  private synchronized @Nullable Worker take(String role) {
    Deque<Worker> workers = idle.computeIfAbsent(role, key -> new ArrayDeque<>());
    workers.removeIf(worker -> !worker.isAlive());
    return workers.poll();
  }

  private synchronized void giveBack(String role, Worker worker) {
    requireNonNull(idle.get(role)).push(worker);
  }

  private synchronized Worker start() {
    if (closed) {
      throw new CancellationException();
    }
    try {
      Worker worker = new Worker(javaProblem, Jvm.options(setup.memoryBytes(), setup.repeat()));
      List<Worker> dead = started.stream().filter(other -> !other.isAlive()).toList();
      dead.forEach(Worker::close);
      started.removeAll(dead);
      started.add(worker);
      return worker;
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    started.forEach(Worker::close);
  }
}
