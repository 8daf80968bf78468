package prunelab.harness.hunt;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import prunelab.harness.backend.Digests;
import prunelab.harness.backend.Solver;
import prunelab.harness.judge.Judge;
import prunelab.harness.judge.Testimony;
import prunelab.harness.runner.Case;
import prunelab.harness.runner.Result;
import prunelab.reports.folder.Evidence;
import prunelab.reports.folder.Status;
import prunelab.reports.text.Plural;
import prunelab.search.Limits;

/**
 * Searches for a judge's tests: inputs that some solvers pass and others do not. Each has a margin
 * on both sides of the time limit, so that it holds on another machine.
 */
public final class TestsHunt {
  static final int MARGIN = 3;
  private static final int ELITES = 8;

  /** After so many draws in a row that bring nothing new, there are no more inputs. */
  private static final int MOST_REPEATS = 3000;

  private final Referee referee;
  private final Breeder breeder;
  private final List<Solver> passing;
  private final List<Solver> failing;
  private final Duration limit;
  private final Deadline deadline;

  /** The inputs so far, each as its sorted words: one that only reorders another is no new test. */
  private final Set<String> seen = new HashSet<>();

  /**
   * Of inputs that all of the passing solvers pass and some other does too, those nearest to a
   * test.
   */
  private final Climb<Test> climb;

  private final List<Test> found = new ArrayList<>();
  private final Map<Solver, Double> slowestMs = new HashMap<>();
  private int size;
  private int repeats;
  private @Nullable Stop stop;

  /** The fault of a solver that should have passed. */
  private record Stop(Case input, Referee.Fault fault) {}

  /** An input, and what each solver made of it. */
  record Test(Case input, Map<Solver, Result> results) {
    /** A failure counts as endless. */
    double ms(Solver solver) {
      Result result = requireNonNull(results.get(solver));
      return result.status() == Status.SOLVED ? result.cost().timeMs() : Double.POSITIVE_INFINITY;
    }

    long failures() {
      return results.values().stream().filter(result -> result.status() != Status.SOLVED).count();
    }

    double quickestMs(List<Solver> solvers) {
      return solvers.stream().mapToDouble(this::ms).min().orElseThrow();
    }
  }

  public TestsHunt(
      Referee referee,
      Breeder breeder,
      List<Solver> passing,
      List<Solver> failing,
      Duration limit,
      Duration budget) {
    this.referee = referee;
    this.breeder = breeder;
    this.passing = passing;
    this.failing = failing;
    this.limit = limit;
    deadline = new Deadline(budget);
    size = breeder.size;
    climb =
        new Climb<>(
            breeder,
            ELITES,
            this::attempt,
            Comparator.comparingLong(Test::failures)
                .thenComparingDouble(test -> test.quickestMs(failing)));
  }

  public Found run(int count) throws IOException {
    for (Solver weak : failing) {
      for (Solver strong : passing) {
        if (weak.sameSearchAs(strong)) {
          return Found.nothing(
              weak.name()
                  + " and "
                  + strong.name()
                  + " cannot be separated: they are the same search.\n",
              true);
        }
      }
    }
    while (found.size() < count && !deadline.isOver() && repeats++ < MOST_REPEATS) {
      if (climb.best().isEmpty() || breeder.percent(found.isEmpty() ? 50 : 80)) {
        climb.sample(size - breeder.below(breeder.percent(80) ? size / 8 + 1 : size));
      } else {
        climb.mutate();
      }
      if (stop != null) {
        return referee.found(
            stop.input,
            deadline.budget(),
            stop.fault.explained()
                + "The hunt ended early, as that solution must pass every test.\n",
            stop.fault);
      }
    }
    String ending =
        found.size() == count
            ? ""
            : deadline.isOver()
                ? "The budget ran out after " + Plural.of(seen.size(), "input") + "."
                : "The hunt ended early: there seem to be only "
                    + Plural.of(seen.size(), "different input")
                    + " up to size "
                    + breeder.size
                    + ".";
    return new TestSet(found, climb.all(), passing, failing, limit)
        .describe(count, ending, slowestMs);
  }

  /** Runs a new input under each solver, and returns it if it may lead to a test. */
  private Optional<Test> attempt(Case input) {
    if (!seen.add(
        Digests.of(Arrays.stream(input.text().split("\\s+", -1)).sorted().collect(joining(" "))))) {
      return Optional.empty();
    }
    repeats = 0;
    Map<Solver, Result> results = new LinkedHashMap<>();
    for (Solver solver : passing) {
      Result result = referee.run(solver, input, Limits.ofTime(limit.dividedBy(MARGIN)));
      if (result.status().stopped()) {
        size = Math.max(1, size - 1 - size / 32);
        return Optional.empty();
      }
      results.put(solver, result);
    }
    Limits generous = Limits.ofTime(limit.multipliedBy(MARGIN));
    Judge judge = referee.judge(input, generous, failing);
    List<Testimony> passes =
        passing.stream()
            .map(solver -> judge.hear(solver, requireNonNull(results.get(solver))))
            .toList();
    stop =
        passes.stream()
            .flatMap(pass -> referee.fault(pass, judge).stream())
            .findFirst()
            .map(fault -> new Stop(input, fault))
            .orElse(null);
    if (stop != null) {
      return Optional.empty();
    }
    // As on a judge, the others are held to the answer that goes into the test's file.
    for (Solver solver : failing) {
      Result result = referee.run(solver, input, generous);
      results.put(
          solver,
          result.evidence() == Evidence.PENDING
              ? judge.hold(new Testimony(solver, result), passes.get(0))
              : result);
    }
    Test test = new Test(input, results);
    failing.forEach(solver -> slowestMs.merge(solver, test.ms(solver), Math::max));
    if (test.failures() == failing.size()) {
      found.add(test);
      // Its kin would make tests that are all alike.
      climb.forget(near -> near.failures() == 0);
      return Optional.empty();
    }
    size = Math.min(breeder.size, size + 1 + size / 32);
    return Optional.of(test);
  }
}
