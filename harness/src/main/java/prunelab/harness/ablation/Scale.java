package prunelab.harness.ablation;

import java.util.List;
import prunelab.generators.Family;
import prunelab.generators.Generator;
import prunelab.harness.backend.Ability;
import prunelab.harness.backend.Solver;
import prunelab.harness.backend.Source;
import prunelab.harness.spec.MethodChoice;
import prunelab.harness.worker.Jvm;
import prunelab.reports.folder.Suite;

/**
 * The instances and limits of an ablation, for the options that the user leaves out.
 *
 * @param count the instances of each family and size
 */
public record Scale(List<String> families, List<Integer> sizes, int count, Suite.Method method) {

  /** The upper half of the problem's default sizes, among those that its judge can pose. */
  public static List<Integer> sizes(Source source) {
    List<Integer> sizes =
        source.defaults().sizes().stream()
            .map(size -> Math.min(size, source.judgeLimits().maxSize()))
            .distinct()
            .sorted()
            .toList();
    return sizes.subList(sizes.size() / 2, sizes.size());
  }

  /** The families that can make all of these sizes, or else the first, which will say why not. */
  public static List<String> families(Source source, List<Integer> sizes) {
    List<String> able =
        source.families().stream()
            .filter(
                family ->
                    sizes.stream()
                        .allMatch(size -> family.minSize() <= size && size <= family.maxSize()))
            .map(Family::name)
            .toList();
    return able.isEmpty() ? source.families().stream().limit(1).map(Family::name).toList() : able;
  }

  /** Shares the budget among so many subsets of the solver, and these families and sizes. */
  public static Scale of(
      Allowance budget, Solver solver, int subsets, List<String> families, List<Integer> sizes) {
    Generator.Defaults defaults = solver.backend().source().defaults();
    int kinds = Math.max(1, families.size() * sizes.size());
    // A default count of 1 says that a size has only one instance.
    int count = defaults.count() == 1 ? 1 : budget.count(subsets, kinds);
    Double millis = null;
    Long nodes = null;
    if (!solver.can(Ability.LIMITS_NODES)) {
      millis = (double) MethodChoice.limitOfProgram(defaults.timeLimit()).toMillis();
    } else if (budget.timed()) {
      millis = budget.timeLimitMs(subsets, count * kinds);
    } else {
      nodes = budget.nodeLimit(count * kinds);
    }
    return new Scale(
        families,
        sizes,
        count,
        new Suite.Method(
            millis,
            nodes,
            Jvm.DEFAULT_HEAP,
            budget.repeats(subsets),
            !budget.timed() && !budget.seeded()));
  }

  /** That of an earlier run, so that its folder resumes whatever the defaults have become. */
  public Scale asIn(Suite earlier) {
    List<Suite.Batch> batches = earlier.batches();
    return batches.isEmpty()
        ? new Scale(families, sizes, count, earlier.method())
        : new Scale(
            batches.stream().map(Suite.Batch::family).distinct().toList(),
            batches.get(0).sizes(),
            batches.get(0).count(),
            earlier.method());
  }
}
