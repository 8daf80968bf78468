package prunelab.search;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of one search.
 *
 * @param solution null unless the end is {@link End#SOLVED}, so that a partial result never looks
 *     complete
 * @param cuts by technique's ordinal; see {@link #cutsBy}
 * @param counters those that the search took from {@link Search#counter}
 * @param nanos its wall time
 */
public record Run<S extends Solution>(
    End end,
    @Nullable S solution,
    long nodes,
    long[] cuts,
    Map<String, Long> counters,
    long nanos) {

  /** Solves an instance. The solution is not checked: that is {@link Problem#check}. */
  public static <I, S extends Solution> Run<S> of(
      Problem<I, S> problem, I instance, Config config, Limits limits) {
    return of(problem, instance, config, limits, null);
  }

  /**
   * The same for one case of a file, which may use what earlier ones have left in the workspace.
   */
  public static <I, S extends Solution> Run<S> of(
      Problem<I, S> problem,
      I instance,
      Config config,
      Limits limits,
      @Nullable Workspace workspace) {
    if (!(Thread.currentThread() instanceof DeepThread)) {
      return DeepThread.call(() -> of(problem, instance, config, limits, workspace));
    }
    Search search =
        new Search(
            config.switches(), limits, limits.nodes() == Limits.UNLIMITED ? workspace : null);
    return of(problem, instance, search);
  }

  /** The same, with every event told to the listener. It hears nothing under a {@link Pin}. */
  public static <I, S extends Solution> Run<S> heard(
      Problem<I, S> problem, I instance, Config config, Limits limits, Listener listener) {
    if (!(Thread.currentThread() instanceof DeepThread)) {
      return DeepThread.call(() -> heard(problem, instance, config, limits, listener));
    }
    Search search = new Search(config.switches(), limits, null);
    if (!Pin.isUnset()) {
      throw new IllegalStateException("a pinned search tells no events");
    }
    Trail trail = new Trail(listener);
    search.trail = trail;
    Run<S> run = of(problem, instance, search);
    if (run.end == End.SOLVED) {
      trail.backTo(Search.ABOVE_ALL);
    }
    return run;
  }

  private static <I, S extends Solution> Run<S> of(
      Problem<I, S> problem, I instance, Search search) {
    try {
      S solution = problem.solve(instance, search);
      long nanos = search.elapsedNanos();
      return search.isOverTime()
          ? stopped(End.TIME_LIMIT, search)
          : new Run<>(End.SOLVED, solution, search.nodes(), search.cuts(), search.counts(), nanos);
    } catch (Search.LimitReached limit) {
      return stopped(limit.end, search);
    } catch (OutOfMemoryError full) {
      // Only the search's own tables fill the heap, and they are garbage by now.
      return stopped(End.MEMORY_LIMIT, search);
    }
  }

  private static <S extends Solution> Run<S> stopped(End end, Search search) {
    return new Run<>(
        end, null, search.nodes(), search.cuts(), search.counts(), search.elapsedNanos());
  }

  /** How many branches the technique cut. */
  public long cutsBy(Technique technique) {
    return technique.ordinal() < cuts.length ? cuts[technique.ordinal()] : 0;
  }

  /** The solution of a run that is known to have finished. */
  public S solved() {
    if (solution == null) {
      throw new IllegalStateException("the search ended with " + end);
    }
    return solution;
  }
}
