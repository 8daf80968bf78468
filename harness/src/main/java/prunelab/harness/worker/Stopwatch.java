package prunelab.harness.worker;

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
  private static final long WARM_UP_TURN = MILLISECOND / 4;
  private static final long LONGEST_WARM_UP_RUN = MILLISECOND;
  private static final long QUIET_NANOS = 25 * MILLISECOND;
  private static final long LONGEST_WARM_UP = 900 * MILLISECOND;
  private static final int BATCHES = 3;
  private static final long BATCH_NANOS = MILLISECOND / 10;

  private final Problem<I, S> problem;

  /** A run, and the mean cost of the identical runs that it stands for. */
  record Timed<S extends Solution>(Run<S> run, double wallMs, double cpuMs, long peakBytes) {
    /** The search itself sees only its own thread's time, and only when it enters a node. */
    End end(Limits limits) {
      return run.end() == End.SOLVED && cpuMs * MILLISECOND > (double) limits.nanos()
          ? End.TIME_LIMIT
          : run.end();
    }
  }

  Stopwatch(Problem<I, S> problem) {
    this.problem = problem;
  }

  /**
   * Runs the samples until each has had a turn in which the JIT compiled nothing, and a while has
   * passed. They take turns, because the JIT compiles for what it has seen so far, and one case
   * alone would mislead it.
   */
  void warmUp(List<I> samples, Config config, Limits limits) {
    Limits brief = new Limits(limits.nodes(), Math.min(limits.nanos(), LONGEST_WARM_UP_RUN));
    boolean[] ends = new boolean[samples.size()];
    Meter whole = new Meter();
    long compiled = Meter.jitMs();
    long lastCompiledAt = 0;
    int quietTurns = 0;
    for (int turn = 0;
        whole.wallNanos() < LONGEST_WARM_UP
            && (quietTurns < ends.length || whole.wallNanos() - lastCompiledAt < QUIET_NANOS);
        turn++) {
      int sample = turn % ends.length;
      // Measured runs come with a time limit and without, so the JIT must see both.
      boolean limited = !ends[sample] || turn / ends.length % 2 == 0;
      ends[sample] =
          repeat(
                      samples.get(sample),
                      config,
                      limited ? brief : Limits.ofNodes(limits.nodes()),
                      WARM_UP_TURN)
                  .run
                  .end()
              != End.TIME_LIMIT;
      quietTurns++;
      if (Meter.jitMs() != compiled) {
        compiled = Meter.jitMs();
        lastCompiledAt = whole.wallNanos();
        quietTurns = 0;
      }
    }
  }

  /** One cold run. Only if it was stopped before it was compiled is it run again. */
  Timed<S> count(I instance, Config config, Limits limits) {
    return undisturbed(new Attempts(false), limits, () -> repeat(instance, config, limits, 0));
  }

  /** A run's steady time. One under a millisecond is the median of several batches of runs. */
  Timed<S> measure(I instance, Config config, Limits limits) {
    return undisturbed(
        new Attempts(true),
        limits,
        () -> {
          Timed<S> timed = repeat(instance, config, limits, 0);
          // It is known to end, so the batches need not pay for reading the CPU clock.
          return timed.cpuMs < 1 && timed.run.end() != End.TIME_LIMIT
              ? medianBatch(timed, instance, config, Limits.ofNodes(limits.nodes()))
              : timed;
        });
  }

  private Timed<S> undisturbed(Attempts attempts, Limits limits, Supplier<Timed<S>> attempt) {
    while (true) {
      long compiled = Meter.jitMs();
      Meter.resetPeak();
      Timed<S> timed = attempt.get();
      double jitMs = (double) (Meter.jitMs() - compiled);
      if (!attempts.needAnother(
          timed.end(limits) == End.TIME_LIMIT, timed.wallMs, timed.cpuMs, jitMs)) {
        return timed;
      }
    }
  }

  private Timed<S> medianBatch(Timed<S> first, I instance, Config config, Limits limits) {
    List<Timed<S>> batches = new ArrayList<>();
    for (int i = 0; i < BATCHES; i++) {
      batches.add(repeat(instance, config, limits, BATCH_NANOS));
    }
    batches.sort(Comparator.comparingDouble(Timed::cpuMs));
    Timed<S> median = batches.get(BATCHES / 2);
    return new Timed<>(first.run, median.wallMs, median.cpuMs, first.peakBytes);
  }

  /** Runs at least once, and on until so many nanoseconds have passed. */
  private Timed<S> repeat(I instance, Config config, Limits limits, long nanos) {
    Meter meter = new Meter();
    long wall;
    int count = 0;
    Run<S> run;
    do {
      run = Run.of(problem, instance, config, limits);
      wall = meter.wallNanos();
      count++;
    } while (wall < nanos);
    double scale = (double) MILLISECOND * count;
    return new Timed<>(run, wall / scale, meter.cpuNanos(wall) / scale, meter.peakBytes());
  }
}
