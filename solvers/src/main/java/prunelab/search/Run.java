package prunelab.search;

import org.jspecify.annotations.Nullable;

/**
 * The outcome of one search.
 *
 * @param solution null unless the end is {@link End#SOLVED}, so that a partial result never looks
 *     complete
 * @param cuts by technique's ordinal; see {@link #cutsBy}
 */
public record Run<S extends Solution>(
    End end, @Nullable S solution, long nodes, long[] cuts, long nanos) {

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
            config.switches(),
            limits,
            limits.nodes() == Limits.UNLIMITED ? workspace : null,
            System.nanoTime());
    return of(problem, instance, search, limits);
  }

  /** The same, with every node and cut shown to the tracer. The JVM must not be pinned. */
  public static <I, S extends Solution> Run<S> traced(
      Problem<I, S> problem, I instance, Config config, Limits limits, Tracer tracer) {
    Search search = new Search(config.switches(), limits, null, System.nanoTime());
    search.tracer = tracer;
    return DeepThread.call(() -> of(problem, instance, search, limits));
  }

  private static <I, S extends Solution> Run<S> of(
      Problem<I, S> problem, I instance, Search search, Limits limits) {
    try {
      S solution = problem.solve(instance, search);
      long nanos = search.elapsedNanos();
      return nanos > limits.nanos()
          ? stopped(End.TIME_LIMIT, search)
          : new Run<>(End.SOLVED, solution, search.nodes(), search.cuts(), nanos);
    } catch (Search.LimitReached limit) {
      return stopped(limit.end, search);
    } catch (OutOfMemoryError full) {
      // Only the search's own tables fill the heap, and they are garbage by now.
      return stopped(End.MEMORY_LIMIT, search);
    }
  }

  private static <S extends Solution> Run<S> stopped(End end, Search search) {
    return new Run<>(end, null, search.nodes(), search.cuts(), search.elapsedNanos());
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
