package prunelab.harness.worker;

import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import prunelab.search.Config;
import prunelab.search.End;
import prunelab.search.Limits;
import prunelab.search.Problem;
import prunelab.search.Run;
import prunelab.search.Solution;

/** Times searches in a way that leaves the JIT and the clock's grain out of the figure. */
final class Stopwatch<I, S extends Solution> {
  private static final long MILLISECOND = 1_000_000;

  private static final long WARM_UP_ROUND = 60 * MILLISECOND;
  private static final int FEWEST_WARM_UP_ROUNDS = 3;
  private static final int MOST_WARM_UP_ROUNDS = 15;

  private static final int BATCHES = 5;

  private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
  private final CompilationMXBean jit = ManagementFactory.getCompilationMXBean();
  private final Problem<I, S> problem;

  /** A run, and the mean time of the identical runs that it stands for. */
  record Timed<S extends Solution>(Run<S> run, double wallMs, double cpuMs) {}

  Stopwatch(Problem<I, S> problem) {
    this.problem = problem;
  }

  /** Runs the samples in rounds, until a round passes in which the JIT compiles nothing. */
  void warmUp(List<I> samples, Config config, Limits limits) {
    long slice = WARM_UP_ROUND / samples.size();
    // Longer than a slice, or only the top of a large search would ever run.
    Limits brief = new Limits(limits.nodes(), Math.min(limits.nanos(), 2 * slice));
    for (int round = 1; round <= MOST_WARM_UP_ROUNDS; round++) {
      long compiled = jit.getTotalCompilationTime();
      for (I sample : samples) {
        repeat(sample, config, brief, slice);
      }
      if (round >= FEWEST_WARM_UP_ROUNDS && jit.getTotalCompilationTime() == compiled) {
        return;
      }
    }
  }

  /** One cold run. Only if it was stopped while it waited for the JVM is it run again. */
  Timed<S> count(I instance, Config config, Limits limits) {
    return undisturbed(new Attempts(false), () -> repeat(instance, config, limits, 0));
  }

  /** A run's steady time. One under a millisecond is the median of several batches of runs. */
  Timed<S> measure(I instance, Config config, Limits limits) {
    return undisturbed(
        new Attempts(true),
        () -> {
          Timed<S> timed = repeat(instance, config, limits, 0);
          return timed.run.nanos() < MILLISECOND && timed.run.end() != End.TIME_LIMIT
              ? medianBatch(timed.run, instance, config, limits)
              : timed;
        });
  }

  private Timed<S> undisturbed(Attempts attempts, Supplier<Timed<S>> attempt) {
    while (true) {
      long compiled = jit.getTotalCompilationTime();
      Timed<S> timed = attempt.get();
      double jitMs = (double) (jit.getTotalCompilationTime() - compiled);
      if (!attempts.needAnother(timed.run.end(), timed.wallMs, timed.cpuMs, jitMs)) {
        return timed;
      }
    }
  }

  private Timed<S> medianBatch(Run<S> first, I instance, Config config, Limits limits) {
    List<Timed<S>> batches = new ArrayList<>();
    for (int i = 0; i < BATCHES; i++) {
      batches.add(repeat(instance, config, limits, MILLISECOND / BATCHES));
    }
    batches.sort(Comparator.comparingDouble(Timed::wallMs));
    Timed<S> median = batches.get(BATCHES / 2);
    return new Timed<>(first, median.wallMs, median.cpuMs);
  }

  /** Runs at least once, and on until so many nanoseconds have passed. */
  private Timed<S> repeat(I instance, Config config, Limits limits, long nanos) {
    long cpuBefore = threads.getCurrentThreadCpuTime();
    long wall;
    long before = System.nanoTime();
    int count = 0;
    Run<S> run;
    do {
      run = Run.of(problem, instance, config, limits);
      wall = System.nanoTime() - before;
      count++;
    } while (wall < nanos);
    double scale = (double) MILLISECOND * count;
    return new Timed<>(run, wall / scale, (threads.getCurrentThreadCpuTime() - cpuBefore) / scale);
  }
}
