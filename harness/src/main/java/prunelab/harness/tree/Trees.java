package prunelab.harness.tree;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import prunelab.input.BadInputException;
import prunelab.reports.tree.Branch;
import prunelab.reports.tree.Trace;
import prunelab.search.Config;
import prunelab.search.End;
import prunelab.search.Limits;
import prunelab.search.Listener;
import prunelab.search.Move;
import prunelab.search.Problem;
import prunelab.search.Run;
import prunelab.search.Technique;

/** Traces searches for a picture. */
public final class Trees implements Listener {
  /** Beyond this a tree's picture shows nothing more. */
  private static final Limits FOR_TREE = Limits.ofNodes(200_000);

  /** A queue's states are only counted. */
  private static final Limits FOR_QUEUE = Limits.ofNodes(10_000_000);

  private final Branch root = new Branch("");
  private final List<Branch> path = new ArrayList<>(List.of(root));
  private final SortedMap<Integer, Long> levels = new TreeMap<>();

  private Trees() {}

  /** Traces each config, and marks in each tree what the next config saves. */
  public static <I> List<Trace> of(Problem<I, ?> problem, I instance, List<Config> configs) {
    List<Trace> traces = new ArrayList<>();
    for (Config config : configs) {
      if (config.isTuned()) {
        throw new BadInputException(
            config.name() + " is another algorithm, and has no tree to draw; try all");
      }
      Trace trace = trace(problem, instance, config, FOR_TREE);
      if (trace.stopped() && trace.root().children.isEmpty()) {
        trace = trace(problem, instance, config, FOR_QUEUE);
      }
      if (!traces.isEmpty() && !trace.stopped()) {
        Trace previous = traces.get(traces.size() - 1);
        Set<String> extra = new HashSet<>(trace.cuts().keySet());
        extra.removeAll(previous.cuts().keySet());
        previous.root().markSavings(trace.root(), extra);
      }
      traces.add(trace);
    }
    return traces;
  }

  private static <I> Trace trace(Problem<I, ?> problem, I instance, Config config, Limits limits) {
    Trees tracer = new Trees();
    Run<?> run = Run.heard(problem, instance, config, limits, tracer);
    return new Trace(
        config.name(),
        tracer.root,
        tracer.levels,
        problem.switchboard().cuts(config, run),
        run.nodes(),
        run.end() != End.SOLVED);
  }

  @Override
  public void node(int level, Move move) {
    Branch branch = new Branch(move.text());
    path.subList(level, path.size()).clear();
    path.get(level - 1).children.add(branch);
    path.add(branch);
  }

  @Override
  public void taken(int level, Move state) {
    levels.merge(level, 1L, Long::sum);
  }

  @Override
  public void cut(int level, Technique technique) {
    List<String> cuts = path.get(level).cuts;
    if (!cuts.contains(technique.id())) {
      cuts.add(technique.id());
    }
  }
}
