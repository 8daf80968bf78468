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
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import prunelab.harness.worker.Jvm;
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
  private final int repeat;
  private final Map<String, Deque<Worker>> idle = new HashMap<>();
  private final List<Worker> started = new ArrayList<>();
  private final List<String> samples = new ArrayList<>();
  private boolean closed;

  WorkerPool(Experiment experiment, int repeat) {
    this.experiment = experiment;
    this.repeat = repeat;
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
      long heap = experiment.suite().method().memoryLimitBytes();
      Worker worker = new Worker(experiment.subject, Jvm.options(heap, repeat));
      List<Worker> dead = started.stream().filter(other -> !other.isAlive()).toList();
      dead.forEach(Worker::close);
      started.removeAll(dead);
      started.add(worker);
      return worker;
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  /**
   * Cases from all over the suite, so that the JIT sees each branch before it counts. What it sees
   * first shapes its code, so each repeat has other cases, in another order.
   */
  private synchronized List<String> samples() {
    if (samples.isEmpty()) {
      long bytes = 0;
      for (int index : sampleIndices(experiment.instances.count(), repeat)) {
        if (bytes < Pass.BYTES_IN_A_BLOCK) {
          String text = experiment.instances.get(index).text();
          samples.add(text);
          bytes += text.length();
        }
      }
    }
    return samples;
  }

  /** One instance from each of some equal stretches of the suite, shuffled. */
  static List<Integer> sampleIndices(int count, int repeat) {
    SplittableRandom random = new SplittableRandom(repeat);
    int stretches = Math.min(count, WARM_UP_SAMPLES);
    List<Integer> indices = new ArrayList<>();
    for (int i = 0; i < stretches; i++) {
      int index = random.nextInt(i * count / stretches, (i + 1) * count / stretches);
      indices.add(random.nextInt(i + 1), index);
    }
    return indices;
  }

  @Override
  public synchronized void close() {
    closed = true;
    started.forEach(Worker::close);
  }
}
