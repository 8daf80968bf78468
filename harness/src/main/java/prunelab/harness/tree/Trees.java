package prunelab.harness.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import prunelab.input.BadInputException;
import prunelab.reports.tree.Pairing;
import prunelab.reports.tree.Stage;
import prunelab.reports.tree.Trace;
import prunelab.search.Config;
import prunelab.search.End;
import prunelab.search.Limits;
import prunelab.search.Problem;
import prunelab.search.Run;
import prunelab.search.Sampling;
import prunelab.search.Scene;
import prunelab.search.Switchboard;

/** Traces the searches of some configs on one instance. */
public final class Trees {
  /** A queue's further states are only counted. */
  private static final Limits FOR_QUEUE = Limits.ofNodes(10_000_000);

  private Trees() {}

  /** Marks in each tree what the next config saves. */
  public static <I> List<Trace> of(Problem<I, ?> problem, I instance, List<Config> configs) {
    List<Trace> traces = new ArrayList<>();
    for (Config config : configs) {
      if (config.isTuned()) {
        throw new BadInputException(
            config.name() + " is another algorithm, and has no tree to draw; try all");
      }
      Trace trace = trace(problem, instance, config, Limits.ofNodes(Tracer.MOST_NODES));
      traces.add(
          trace.stopped() && trace.hasQueue()
              ? trace(problem, instance, config, FOR_QUEUE)
              : trace);
    }
    for (int i = 1; i < traces.size(); i++) {
      pairing(problem.switchboard(), configs.get(i - 1), configs.get(i))
          .apply(traces.get(i - 1), traces.get(i));
    }
    return traces;
  }

  public static Stage stage(Scene scene) {
    return new Stage(scene.kind().name().toLowerCase(Locale.ROOT), scene.columns(), scene.cells());
  }

  private static <I> Trace trace(Problem<I, ?> problem, I instance, Config config, Limits limits) {
    Tracer tracer = new Tracer(problem.scene(instance));
    Run<?> run = Run.heard(problem, instance, config, limits, tracer);
    return new Trace(
        config.name(),
        tracer.root,
        tracer.visits,
        tracer.queue,
        tracer.levels,
        problem.switchboard().cuts(config, run),
        run.nodes(),
        run.end() != End.SOLVED);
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
