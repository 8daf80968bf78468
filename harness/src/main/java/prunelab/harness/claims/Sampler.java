package prunelab.harness.claims;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import prunelab.generators.Dice;
import prunelab.harness.backend.Runners;
import prunelab.harness.backend.Solver;
import prunelab.harness.backend.Source;
import prunelab.harness.runner.Case;
import prunelab.harness.runner.Heartbeat;
import prunelab.harness.runner.Result;
import prunelab.harness.runner.Runner;
import prunelab.harness.worker.Jvm;
import prunelab.input.BadInputException;
import prunelab.reports.folder.Status;
import prunelab.reports.folder.Suite;
import prunelab.search.Jobs;
import prunelab.search.Limits;

/**
 * Draws instances of random sizes, from each family in turn. Each has a seed of its own, so it is a
 * batch of one, which {@code prunelab generate} can print.
 */
final class Sampler {
  /** Keeps the draws of different seeds apart, and bounds the search for a rare grade. */
  private static final int MOST_DRAWS = 1_000_000;

  /**
   * So many draws for each wanted instance, and a grade that is still open counts as out of reach.
   */
  private static final int PATIENCE = 200;

  private static final int DRAWS_AT_ONCE = 128;

  private final List<Suite.Batch> kinds;
  private final long seed;

  /** Each round asks for the earlier draws again. */
  private final Map<Integer, int[]> gradesByFirstDraw = new HashMap<>();

  Sampler(List<Suite.Batch> kinds, long seed) {
    this.kinds = kinds;
    this.seed = seed;
  }

  List<Suite.Batch> draw(int count) {
    return IntStream.range(0, count).mapToObj(number -> batch(number, 0)).toList();
  }

  /** Equally many from each decade of a config's nodes: under 100, then up to 1,000, and so on. */
  List<Suite.Batch> drawGraded(
      int count, Solver grader, long leastNodes, long mostNodes, int jobs) {
    int grades = gradeOf(mostNodes - 1);
    int[] missing = new int[grades + 1];
    int easiest = gradeOf(leastNodes);
    Arrays.fill(
        missing, easiest, grades + 1, (int) Math.ceil((double) count / (grades - easiest + 1)));
    List<Suite.Batch> chosen = new ArrayList<>();
    try (Runners runners = new Runners(Runner.Setup.counting(Jvm.DEFAULT_HEAP));
        Heartbeat unused = new Heartbeat(() -> "choosing graded instances")) {
      for (int first = 0; Arrays.stream(missing).sum() > 0; first += DRAWS_AT_ONCE) {
        if (first
            > Math.min(
                MOST_DRAWS - DRAWS_AT_ONCE, (long) PATIENCE * Math.max(count, DRAWS_AT_ONCE))) {
          int open =
              IntStream.rangeClosed(1, grades)
                  .filter(grade -> missing[grade] > 0)
                  .findFirst()
                  .orElseThrow();
          throw new BadInputException(
              "too few of "
                  + first
                  + " instances take "
                  + grader.name()
                  + " up to 1e"
                  + (open + 1)
                  + " nodes; change the sizes, or graded-up-to");
        }
        int[] graded =
            gradesByFirstDraw.computeIfAbsent(
                first, from -> grade(from, grader, mostNodes, runners, jobs));
        // In the order of the draws, so that the choice does not depend on the number of jobs.
        for (int i = 0; i < graded.length; i++) {
          if (missing[graded[i]] > 0) {
            missing[graded[i]]--;
            chosen.add(batch(first + i, graded[i]));
          }
        }
      }
    }
    return chosen;
  }

  /**
   * The grades of the next draws; 0 for one that the config does not finish, or the judge forbids.
   */
  private int[] grade(int first, Solver grader, long mostNodes, Runners runners, int jobs) {
    Source source = grader.backend().source();
    int[] grades = new int[DRAWS_AT_ONCE];
    AtomicInteger next = new AtomicInteger();
    Jobs.run(
        jobs,
        () -> {
          for (int i = next.getAndIncrement(); i < grades.length; i = next.getAndIncrement()) {
            Suite.Batch batch = batch(first + i, 0);
            Case input = source.generated(batch, batch.sizes().get(0)).apply(1);
            if (source.judgeLimits().admits().test(input)) {
              Result result = runners.run(grader, input, Limits.ofNodes(mostNodes));
              long nodes = result.cost().nodes().orElse(mostNodes);
              if (result.status().failed()) {
                throw new BadInputException(
                    grader.name()
                        + " fails on "
                        + batch.name(input.size())
                        + ": "
                        + result.fault());
              }
              grades[i] =
                  result.status() == Status.SOLVED && nodes < mostNodes ? gradeOf(nodes) : 0;
            }
          }
        });
    return grades;
  }

  /** From 1, for under 100 nodes. */
  private static int gradeOf(long nodes) {
    return Math.max(1, Long.toString(nodes).length() - 1);
  }

  private Suite.Batch batch(int number, int grade) {
    Suite.Batch kind = kinds.get(number % kinds.size());
    int size = kind.sizes().get(Dice.seeded(seed, number).between(0, kind.sizes().size() - 1));
    return new Suite.Batch(
        kind.family(), kind.params(), List.of(size), 1, seed * MOST_DRAWS + number, grade);
  }
}
