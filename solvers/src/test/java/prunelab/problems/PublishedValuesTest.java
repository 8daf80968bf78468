package prunelab.problems;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prunelab.problems.chains.AdditionChains;
import prunelab.problems.chains.Chain;
import prunelab.problems.knight.Board;
import prunelab.problems.knight.KnightTours;
import prunelab.problems.queens.Queens;
import prunelab.search.Config;
import prunelab.search.Count;
import prunelab.search.DeepThread;
import prunelab.search.Limits;
import prunelab.search.Problem;
import prunelab.search.Run;
import prunelab.search.Workspace;

/** The tuned solvers against values from the literature. */
class PublishedValuesTest {
  private static String best(Problem<?, ?> problem, String text) {
    return Solving.run(problem, "best", text).solved().answer();
  }

  /** OEIS A000170. */
  @Test
  void queens() {
    assertThat(IntStream.rangeClosed(1, 14).mapToObj(n -> best(new Queens(), "" + n)))
        .containsExactly(
            "1", "0", "0", "2", "10", "4", "40", "92", "352", "724", "2680", "14200", "73712",
            "365596");
  }

  /** All directed open tours: OEIS A165134 for the squares, and A118067 for the strips. */
  @ParameterizedTest
  @CsvSource({"5, 5, 1728", "6, 6, 6637920", "3, 4, 16", "3, 7, 104", "3, 8, 792", "10, 3, 6096"})
  void knightsTours(int rows, int columns, long tours) {
    Workspace shared = new Workspace(new Semaphore(1));
    KnightTours problem = new KnightTours();
    assertThat(
            IntStream.range(0, rows * columns)
                .mapToObj(square -> new Board(rows, columns, square / columns, square % columns))
                .mapToLong(
                    board ->
                        Long.parseLong(
                            Run.of(
                                    problem,
                                    board,
                                    problem.switchboard().config("best"),
                                    Limits.NONE,
                                    shared)
                                .solved()
                                .answer()))
                .sum())
        .isEqualTo(tours);
  }

  /** OEIS A003064: the smallest number that needs so many steps. */
  @Test
  void additionChains() {
    AdditionChains problem = new AdditionChains();
    Workspace shared = new Workspace(new Semaphore(0));
    List<Integer> records = new ArrayList<>();
    // On a deep thread, as each run would otherwise start one.
    DeepThread.call(
        () -> {
          for (int n = 1; n <= 12_000; n++) {
            Chain chain =
                Run.of(problem, n, problem.switchboard().config("best"), Limits.NONE, shared)
                    .solved();
            problem.check(n, chain);
            if (chain.elements().length > records.size()) {
              records.add(n);
            }
          }
          return records;
        });
    assertThat(records)
        .containsExactly(
            1, 2, 3, 5, 7, 11, 19, 29, 47, 71, 127, 191, 379, 607, 1087, 1903, 3583, 6271, 11231);
  }

  @Test
  void aSplitCountHasTheSameNodes() {
    Queens problem = new Queens();
    Config best = problem.switchboard().config("best");
    Run<Count> split = Run.of(problem, 13, best, Limits.NONE, new Workspace(new Semaphore(3)));
    assertThat(split.solved().answer()).isEqualTo("73712");
    assertThat(split.nodes()).isEqualTo(Run.of(problem, 13, best, Limits.NONE).nodes());
  }
}
