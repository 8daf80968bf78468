package prunelab.harness.hunt;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prunelab.harness.backend.Ability;
import prunelab.harness.backend.Solver;
import prunelab.harness.process.PrintedText;
import prunelab.harness.runner.Result;
import prunelab.reports.folder.Csv;
import prunelab.reports.folder.Status;
import prunelab.reports.model.Measure;
import prunelab.reports.study.TextTable;
import prunelab.reports.text.Plural;

/**
 * What a hunt for tests leaves: numbered files, and a grid of the tests against the solutions.
 *
 * @param found each catches some failing solver
 */
record TestSet(
    List<TestsHunt.Test> found, List<Solver> passing, List<Solver> failing, Duration limit) {
  static final String FOLDER = "tests";
  static final String GRID = "grid.csv";

  /**
   * Those that catch what is caught least so far are chosen first. In the set, those that catch
   * most come first.
   */
  private List<TestsHunt.Test> choose(int count) {
    List<TestsHunt.Test> left = new ArrayList<>(found);
    List<TestsHunt.Test> chosen = new ArrayList<>();
    while (chosen.size() < count && !left.isEmpty()) {
      List<Solver> free = failing.stream().filter(solver -> caught(solver, chosen) == 0).toList();
      Map<Solver, Double> worth =
          failing.stream()
              .collect(
                  Collectors.toMap(solver -> solver, solver -> 1.0 / (1 + caught(solver, chosen))));
      TestsHunt.Test best =
          Collections.max(
              left,
              Comparator.<TestsHunt.Test>comparingLong(
                      test -> free.stream().filter(test::catches).count())
                  .thenComparingDouble(
                      test ->
                          failing.stream()
                              .filter(test::catches)
                              .mapToDouble(solver -> worth.getOrDefault(solver, 0.0))
                              .sum()));
      left.remove(best);
      chosen.add(best);
    }
    chosen.sort(
        Comparator.<TestsHunt.Test>comparingLong(
                test -> -failing.stream().filter(test::catches).count())
            .thenComparingInt(test -> test.input().size()));
    return chosen;
  }

  private static long caught(Solver solver, List<TestsHunt.Test> tests) {
    return tests.stream().filter(test -> test.catches(solver)).count();
  }

  /**
   * The ending says why the hunt stopped, should that be too soon. A solver's slowest time is NaN
   * if it never ran.
   */
  Found describe(int count, String ending, Map<Solver, Double> slowestMs) throws IOException {
    List<TestsHunt.Test> tests = choose(count);
    List<Solver> solvers = Stream.concat(passing.stream(), failing.stream()).toList();
    Map<String, byte[]> files = new TreeMap<>();
    List<List<String>> grid =
        new ArrayList<>(
            List.of(
                Stream.concat(Stream.of("test", "size"), solvers.stream().map(Solver::name))
                    .toList()));
    List<@Nullable Object[]> rows = new ArrayList<>();
    Solver jury = passing.get(0);
    for (TestsHunt.Test test : tests) {
      String number =
          String.format(
              Locale.ROOT, "%0" + Math.max(2, Integer.toString(count).length()) + "d", grid.size());
      files.put(
          FOLDER + "/" + number + jury.backend().source().suffix(),
          jury.backend().source().file(test.input()));
      files.put(
          FOLDER + "/" + number + ".ans",
          PrintedText.bytes(requireNonNull(test.results().get(jury)).output()));
      List<String> line = new ArrayList<>(List.of(number, Integer.toString(test.input().size())));
      for (Solver solver : solvers) {
        Result result = requireNonNull(test.results().get(solver));
        line.add(
            result.status() == Status.SOLVED
                ? time(result.cost().timeMs())
                : result.status() == Status.TIME_LIMIT
                    ? "over " + time(TestsHunt.MARGIN * limitMs())
                    : result.status().id());
        rows.add(
            new Object[] {
              number,
              test.input().size(),
              solver.name(),
              result.status().id(),
              result.cost().timeMs()
            });
      }
      grid.add(line);
    }
    List<String> sentences = new ArrayList<>();
    if (!tests.isEmpty()) {
      files.put(GRID, Csv.table(List.of("test", "size", "solution", "status", "cpu_ms"), rows));
    }
    List<Solver> free = failing.stream().filter(solver -> caught(solver, tests) == 0).toList();
    String lead =
        (free.isEmpty() ? "Every bad solution is caught" : "No test catches " + names(free))
            + ". Of "
            + Plural.of(tests.size(), "test")
            + (tests.size() == count ? "" : " (" + count + " were asked for)")
            + ", "
            + failing.stream()
                .map(solver -> solver.name() + " fails " + caught(solver, tests))
                .collect(joining(", "))
            + ".";
    sentences.add(
        "For a limit of "
            + time(limitMs())
            + ", "
            + names(passing)
            + " is right within "
            + time(limitMs() / TestsHunt.MARGIN)
            + ". To fail is to be wrong, or not done after "
            + time(TestsHunt.MARGIN * limitMs())
            + ".");
    if (solvers.stream().map(solver -> solver.can(Ability.IS_SELF_CONTAINED)).distinct().count()
        > 1) {
      sentences.add(
          "A program's time includes its start; a config's is that of a warm search alone.");
    }
    if (tests.size() < count || free.stream().anyMatch(solver -> caught(solver, found) == 0)) {
      sentences.add(ending);
    }
    free.stream()
        .map(solver -> whyFree(solver, slowestMs.getOrDefault(solver, Double.NaN)))
        .distinct()
        .forEach(sentences::add);
    return new Found(
        files,
        lead + "\n" + (tests.isEmpty() ? "" : TextTable.align(grid)) + TextTable.lines(sentences),
        !free.isEmpty());
  }

  private String whyFree(Solver solver, double slowestMs) {
    if (caught(solver, found) > 0) {
      return "A higher --count would also catch " + solver.name() + ".";
    }
    return Double.isNaN(slowestMs)
        ? "On no input did "
            + names(passing)
            + " finish within "
            + time(limitMs() / TestsHunt.MARGIN)
            + ". Raise --time-limit, or lower --size."
        : solver.name()
            + " cannot be separated from "
            + names(passing)
            + " on these inputs: it took at most "
            + time(slowestMs)
            + ".";
  }

  private double limitMs() {
    return limit.toNanos() / 1e6;
  }

  private static String time(double millis) {
    return TextTable.ascii(Measure.TIME.format(millis));
  }

  private static String names(List<Solver> solvers) {
    return solvers.stream().map(Solver::name).collect(joining(" and "));
  }
}
