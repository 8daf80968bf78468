package prunelab.harness.worker;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.openjdk.jmh.annotations.Setup;
import prunelab.estimate.Estimate;
import prunelab.harness.runner.Case;
import prunelab.harness.runner.Result;
import prunelab.harness.runner.Runner;
import prunelab.reports.folder.Status;
import prunelab.search.Config;
import prunelab.search.Limits;

/**
 * Runs a Java problem in worker JVMs. They start on demand, a dead one is replaced, and the next
 * runner gets those that are left. Each timed config has a new copy of the solvers in them.
 */
public final class WorkerRunner implements Runner {
  /** Idle ones end with this JVM. */
  private static final Map<Long, Deque<Worker>> SPARE_BY_MEMORY = new ConcurrentHashMap<>();

  private final JavaProblem problem;
  private final Setup setup;
  private final Deque<Worker> spare;
  private final Map<String, Deque<Worker>> idle = new HashMap<>();
  private final Set<Worker> busy = new HashSet<>();
  private boolean closed;

  public WorkerRunner(JavaProblem problem, Setup setup) {
    this.problem = problem;
    this.setup = setup;
    spare =
        SPARE_BY_MEMORY.computeIfAbsent(
            setup.memoryBytes(), first -> new ConcurrentLinkedDeque<>());
  }

  @Override
  public Result run(Config config, Case input, Limits limits) {
    boolean timed = !setup.warmUp().isEmpty();
    // The profiles of the JDK's own classes are shared, and a plug-in may spend its time in those.
    String role = timed && !problem.plugins().isEmpty() ? config.name() : "";
    Worker worker = take(role);
    if (timed && worker.needsWarmUp(config)) {
      worker.run(problem, Task.Kind.WARM_UP, config, limits, setup.warmUp());
      if (!worker.isAlive()) {
        // Some sample killed it. That is not this case's fault, so warm up on nothing else.
        giveBack(role, worker);
        worker = take(role);
        worker.needsWarmUp(config);
        worker.run(problem, Task.Kind.WARM_UP, config, limits, List.of(input));
      }
    }
    Result result =
        worker.run(
            problem, timed ? Task.Kind.TIME : Task.Kind.COUNT, config, limits, List.of(input));
    if (result.status() == Status.MEMORY_LIMIT) {
      // A full heap can leave a class half initialised.
      worker.close();
    }
    giveBack(role, worker);
    return result;
  }

  @Override
  public Estimate estimate(Config config, Case input, double effort) {
    Worker worker = take("");
    Estimate estimate = worker.estimate(problem, config, input, effort);
    giveBack("", worker);
    return estimate;
  }

  private synchronized Worker take(String role) {
    if (closed) {
      throw new CancellationException();
    }
    Worker known = idle.computeIfAbsent(role, first -> new ArrayDeque<>()).poll();
    if (known == null && problem.plugins().isEmpty()) {
      known = spare.poll();
    }
    try {
      Worker worker = known != null && known.isAlive() ? known : new Worker(setup.memoryBytes());
      busy.add(worker);
      return worker;
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private synchronized void giveBack(String role, Worker worker) {
    busy.remove(worker);
    if (worker.isAlive() && !closed) {
      requireNonNull(idle.get(role)).push(worker);
    } else {
      worker.close();
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    busy.forEach(Worker::close);
    idle.values().stream()
        .flatMap(Deque::stream)
        .forEach(
            worker -> {
              if (problem.plugins().isEmpty()) {
                worker.dropPinned();
                spare.push(worker);
              } else {
                worker.close();
              }
            });
    idle.clear();
  }
}
