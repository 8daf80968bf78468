package prunelab.harness.hunt;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prunelab.harness.backend.Ability;
import prunelab.harness.backend.Solver;
import prunelab.harness.runner.Result;
import prunelab.reports.folder.Csv;
import prunelab.reports.folder.Status;
import prunelab.reports.model.Measure;
import prunelab.reports.study.TextTable;
import prunelab.reports.text.Plural;

/**
 * What a hunt for tests leaves: numbered files, and a grid of the tests against the solutions.
 *
 * @param whole those that every failing solver fails
 * @param nearest others, of which those that some fail fill up the set
 */
record TestSet(
    List<TestsHunt.Test> whole,
    List<TestsHunt.Test> nearest,
    List<Solver> passing,
    List<Solver> failing,
    Duration limit) {
  static final String FOLDER = "tests";
  static final String GRID = "grid.csv";

  /** The ending says why the hunt stopped short, if it did. */
  Found describe(int count, String ending, Map<Solver, Double> slowestMs) throws IOException {
    List<TestsHunt.Test> tests =
        Stream.concat(whole.stream(), nearest.stream().filter(test -> test.failures() > 0))
            .limit(count)
            .sorted(Comparator.comparingInt(test -> test.input().size()))
            .toList();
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
          requireNonNull(test.results().get(jury)).output().getBytes(UTF_8));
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
    sentences.add(
        "Found "
            + whole.size()
            + " of "
            + Plural.of(count, "test")
            + " for a limit of "
            + time(limitMs())
            + ": "
            + names(passing)
            + " within "
            + time(limitMs() / TestsHunt.MARGIN)
            + ", and "
            + names(failing)
            + " wrong or not done after "
            + time(TestsHunt.MARGIN * limitMs())
            + ".");
    if (tests.size() > whole.size()) {
      sentences.add(
          "The set is filled up with "
              + Plural.of(tests.size() - whole.size(), "test")
              + " that only some of them fail.");
    }
    if (solvers.stream().map(solver -> solver.can(Ability.IS_SELF_CONTAINED)).distinct().count()
        > 1) {
      sentences.add(
          "A program's time includes its start; a config's is that of a warm search alone.");
    }
    sentences.addAll(shortfall(ending, slowestMs));
    return new Found(
        files,
        (tests.isEmpty() ? "" : TextTable.align(grid)) + TextTable.lines(sentences),
        whole.size() < count);
  }

  private List<String> shortfall(String ending, Map<Solver, Double> slowestMs) {
    if (ending.isEmpty()) {
      return List.of();
    } else if (slowestMs.isEmpty()) {
      return List.of(
          ending,
          "On no input did "
              + names(passing)
              + " finish within "
              + time(limitMs() / TestsHunt.MARGIN)
              + ". Raise --time-limit, or lower --size.");
    }
    Stream<String> inseparable =
        failing.stream()
            .filter(solver -> slowestMs.getOrDefault(solver, 0.0) < Double.POSITIVE_INFINITY)
            .map(
                solver ->
                    solver.name()
                        + " cannot be separated from "
                        + names(passing)
                        + " on these inputs: it took at most "
                        + time(slowestMs.getOrDefault(solver, 0.0))
                        + ".");
    return Stream.concat(Stream.of(ending), inseparable).toList();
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
