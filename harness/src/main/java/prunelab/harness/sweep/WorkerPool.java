package prunelab.harness.sweep;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import prunelab.harness.worker.Result;
import prunelab.harness.worker.Worker;
import prunelab.search.Config;
import prunelab.search.Limits;

/**
 * The workers of one pass. They start on demand, a dead one is replaced, and all end with the pass.
 */
final class WorkerPool implements AutoCloseable {
  private static final int WARM_UP_SAMPLES = 6;
  private static final String SHARED = "";

  private final Experiment experiment;
  private final Map<String, Deque<Worker>> idle = new HashMap<>();
  private final List<Worker> started = new ArrayList<>();
  private final List<String> samples = new ArrayList<>();
  private boolean closed;

  WorkerPool(Experiment experiment) {
    this.experiment = experiment;
  }

  /** Times a case in a warm worker that runs no other config. */
  Result time(Config config, String text) {
    Limits limits = experiment.limits();
    Worker worker = take(config.name());
    if (worker == null) {
      worker = start();
      worker.warmUp(config, limits, samples());
    }
    if (!worker.isAlive()) {
      // Some sample killed it. That is not this case's fault, so warm up on nothing else.
      worker = start();
      worker.warmUp(config, limits, List.of(text));
    }
    return giveBack(config.name(), worker, worker.time(config, limits, text));
  }

  /** Runs a case in a worker that all configs share. */
  Result count(Config config, Limits limits, String text) {
    Worker worker = Objects.requireNonNullElseGet(take(SHARED), this::start);
    return giveBack(SHARED, worker, worker.count(config, limits, text));
  }

  private synchronized @Nullable Worker take(String role) {
    Deque<Worker> workers = idle.computeIfAbsent(role, key -> new ArrayDeque<>());
    workers.removeIf(worker -> !worker.isAlive());
    return workers.poll();
  }

  private synchronized Result giveBack(String role, Worker worker, Result result) {
    requireNonNull(idle.get(role)).push(worker);
    return result;
  }

  private synchronized Worker start() {
    if (closed) {
      throw new CancellationException();
    }
    try {
      Worker worker =
          new Worker(experiment.subject, experiment.suite().method().memoryLimitBytes());
      List<Worker> dead = started.stream().filter(other -> !other.isAlive()).toList();
      dead.forEach(Worker::close);
      started.removeAll(dead);
      started.add(worker);
      return worker;
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  /** Cases from all over the suite, so that the JIT sees each branch before it counts. */
  private synchronized List<String> samples() {
    int count = experiment.instances.count();
    int wanted = Math.min(count, WARM_UP_SAMPLES);
    long bytes = samples.stream().mapToLong(String::length).sum();
    while (samples.size() < wanted && bytes < Pass.BYTES_IN_A_BLOCK) {
      String text =
          experiment.instances.get(samples.size() * (count - 1) / Math.max(1, wanted - 1)).text();
      samples.add(text);
      bytes += text.length();
    }
    return samples;
  }

  @Override
  public synchronized void close() {
    closed = true;
    started.forEach(Worker::close);
  }
}
