package prunelab.harness.tree;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import prunelab.input.BadInputException;
import prunelab.reports.tree.Pairing;
import prunelab.reports.tree.Stage;
import prunelab.reports.tree.Trace;
import prunelab.search.Config;
import prunelab.search.DeepThread;
import prunelab.search.End;
import prunelab.search.Goal;
import prunelab.search.Limits;
import prunelab.search.Problem;
import prunelab.search.Run;
import prunelab.search.Sampling;
import prunelab.search.Scene;
import prunelab.search.Switchboard;

/** Traces the searches of some configs on one instance. */
public final class Trees {
  /** A queue's further states are only counted. */
  private static final long MOST_STATES = 10_000_000;

  /** What a search gets beyond its time limit to notice it. */
  private static final long GRACE_NANOS = 1_000_000_000;

  private Trees() {}

  /** Marks in each tree what the next config saves. */
  public static <I> List<Trace> of(
      Problem<I, ?> problem, I instance, List<Config> configs, Duration timeLimit) {
    long nanos = timeLimit.toNanos();
    List<Trace> traces = new ArrayList<>();
    for (Config config : configs) {
      if (config.isTuned()) {
        throw new BadInputException(
            config.name() + " is another algorithm, and has no tree to draw; try all");
      }
      Trace trace = trace(problem, instance, config, new Limits(Tracer.MOST_NODES, nanos));
      traces.add(
          trace.stopped() && !trace.outOfTime() && trace.hasQueue()
              ? trace(problem, instance, config, new Limits(MOST_STATES, nanos))
              : trace);
    }
    for (int i = 1; i < traces.size(); i++) {
      pairing(problem.switchboard(), configs.get(i - 1), configs.get(i))
          .apply(traces.get(i - 1), traces.get(i));
    }
    return traces;
  }

  /** Whether one answer can be better than another. */
  public static boolean improves(Goal goal) {
    return goal.beats("1", "2") || goal.beats("2", "1");
  }

  public static Stage stage(Scene scene) {
    return new Stage(
        scene.kind().name().toLowerCase(Locale.ROOT), scene.columns(), scene.box(), scene.cells());
  }

  private static <I> Trace trace(Problem<I, ?> problem, I instance, Config config, Limits limits) {
    Tracer tracer = new Tracer(problem.scene(instance));
    Run<?> run =
        watched(config, limits, () -> Run.heard(problem, instance, config, limits, tracer));
    return new Trace(
        config.name(),
        tracer.root,
        tracer.visits,
        tracer.queue,
        tracer.levels,
        problem.switchboard().cuts(config, run),
        run.nodes(),
        run.end() != End.SOLVED,
        run.end() == End.TIME_LIMIT);
  }

  /** A search that never reads its clock cannot be stopped, so its thread is left behind. */
  private static Run<?> watched(Config config, Limits limits, Callable<Run<?>> search) {
    FutureTask<Run<?>> run = new FutureTask<>(search);
    Thread thread = new DeepThread(run);
    thread.start();
    while (!run.isDone()) {
      long spent = ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId());
      if (spent - GRACE_NANOS > limits.nanos()) {
        throw new BadInputException(
            config.name()
                + " was stopped at the time limit, in a long step that leaves no tree to draw;"
                + " try a smaller case or a higher --time-limit");
      }
      LockSupport.parkNanos(1_000_000);
    }
    return DeepThread.await(run);
  }

  private static Pairing pairing(Switchboard switchboard, Config weaker, Config stronger) {
    Sampling sampling = switchboard.sampling();
    List<Switchboard.Switch> differing =
        switchboard.switches().stream()
            .filter(
                entry ->
                    weaker.has(entry.technique()) != stronger.has(entry.technique())
                        && !sampling.sameTree().contains(entry.technique()))
            .toList();
    List<Switchboard.Switch> added =
        differing.stream().filter(entry -> stronger.has(entry.technique())).toList();
    List<String> silent =
        added.stream().filter(entry -> !entry.cuts()).map(entry -> entry.technique().id()).toList();
    return new Pairing(
        added.stream()
            .filter(Switchboard.Switch::cuts)
            .map(entry -> entry.technique().id())
            .collect(Collectors.toSet()),
        silent.size() == 1 ? silent.get(0) : "",
        differing.stream()
            .allMatch(entry -> entry.cuts() || sampling.guides().contains(entry.technique())));
  }
}
