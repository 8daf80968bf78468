package prunelab.harness.worker;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import prunelab.estimate.Estimator;
import prunelab.harness.runner.Result;
import prunelab.harness.runner.Words;
import prunelab.reports.folder.Cost;
import prunelab.reports.folder.Evidence;
import prunelab.reports.folder.Status;
import prunelab.search.Config;
import prunelab.search.End;
import prunelab.search.Limits;
import prunelab.search.Pin;
import prunelab.search.Problem;
import prunelab.search.Run;
import prunelab.search.Solution;
import prunelab.search.WrongAnswerException;

/** Takes a task from a worker's pipe, and checks and reports its run. */
public final class Performer<I, S extends Solution>
    implements BiConsumer<DataInputStream, DataOutputStream> {
  private static final int LONGEST_READ_AGAIN = 1 << 20;

  private final Problem<I, S> problem;
  private final Stopwatch<I, S> stopwatch;

  private Performer(Problem<I, S> problem) {
    this.problem = problem;
    stopwatch = new Stopwatch<>(problem);
  }

  /** For {@link PrivateLoader}. */
  public static Performer<?, ?> of(List<String> problem) {
    return new Performer<>(JavaProblem.parse(problem).problem());
  }

  @Override
  public void accept(DataInputStream in, DataOutputStream out) {
    try {
      Reply.write(attempt(Task.readFrom(in)), out);
    } catch (IOException closed) {
      throw new UncheckedIOException(closed);
    }
  }

  private Result attempt(Task task) {
    try {
      return perform(task);
    } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError crash) {
      return Result.of(Status.ERROR, Words.of(crash), Cost.ofWall(0));
    }
  }

  private Result perform(Task task) {
    Config config = problem.switchboard().config(task.config());
    long started = System.nanoTime();
    List<I> instances = task.cases().stream().map(problem::parse).toList();
    double readMs = (System.nanoTime() - started) / 1e6;
    I instance = instances.get(0);
    if (task.kind() == Task.Kind.TIME && task.cases().get(0).length() < LONGEST_READ_AGAIN) {
      // The JIT may have interrupted the first reading.
      started = System.nanoTime();
      problem.parse(task.cases().get(0));
      readMs = Math.min(readMs, (System.nanoTime() - started) / 1e6);
    }
    return switch (task.kind()) {
      case WARM_UP -> {
        Pin.to(config);
        stopwatch.warmUp(instances, config, task.limits());
        yield Result.of(Status.SOLVED, "", Cost.ofWall(0));
      }
      // The case is the seed, so that an estimate is the same wherever it is made.
      case ESTIMATE ->
          Reply.holding(
              Estimator.of(
                  problem,
                  instance,
                  config,
                  task.cases().get(0).hashCode(),
                  (double) task.limits().nodes()));
      case TIME ->
          checked(
              instance,
              config,
              task.limits(),
              readMs,
              stopwatch.measure(instance, config, task.limits()));
      case COUNT ->
          checked(
              instance,
              config,
              task.limits(),
              readMs,
              stopwatch.count(instance, config, task.limits()));
    };
  }

  private Result checked(
      I instance, Config config, Limits limits, double readMs, Stopwatch.Timed<S> timed) {
    Run<S> run = timed.run();
    End end = timed.end(limits);
    S solution = end == End.SOLVED ? run.solution() : null;
    Cost cost = new Cost(timed.wallMs(), timed.cpuMs(), readMs, counters(config, timed));
    if (solution == null) {
      return Result.of(Status.valueOf(end.name()), "", cost);
    }
    Result result = Result.solved(solution.answer(), solution.output() + "\n", cost);
    try {
      problem.check(instance, solution);
      return result;
    } catch (WrongAnswerException wrong) {
      return result.judged(Status.WRONG, Evidence.CHECKER, String.valueOf(wrong.getMessage()));
    }
  }

  private Map<String, Number> counters(Config config, Stopwatch.Timed<S> timed) {
    Map<String, Number> counters =
        new HashMap<>(Map.of(Cost.NODES, timed.run().nodes(), Cost.PEAK_BYTES, timed.peakBytes()));
    problem
        .switchboard()
        .cuts(config, timed.run())
        .forEach((id, cuts) -> counters.put(Cost.CUTS + id, cuts));
    timed
        .run()
        .counters()
        .forEach(
            (name, count) -> {
              if (!Cost.mayBeCounter(name)
                  || count < 0
                  || counters.putIfAbsent(name, count) != null) {
                throw new IllegalArgumentException(
                    "the counter '"
                        + name
                        + "' needs a name that no other column has, of letters, digits, - and _, and a count from 0 up");
              }
            });
    return counters;
  }
}
