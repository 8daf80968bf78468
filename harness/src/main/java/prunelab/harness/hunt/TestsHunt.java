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
import prunelab.harness.backend.Digests;
import prunelab.harness.backend.Solver;
import prunelab.harness.runner.Case;
import prunelab.harness.runner.Result;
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

  private final Trials trials;
  private final Breeder breeder;
  private final List<Solver> passing;
  private final List<Solver> failing;
  private final Duration limit;
  private final Deadline deadline;

  /** The inputs so far, each as its sorted words: one that only reorders another is no new test. */
  private final Set<String> seen = new HashSet<>();

  /**
   * Those that all of the passing solvers pass and some other does too, nearest to a test first.
   */
  private final List<Test> elites = new ArrayList<>();

  private final List<Test> found = new ArrayList<>();
  private final Map<Solver, Double> slowestMs = new HashMap<>();
  private int size;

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
      Trials trials,
      Breeder breeder,
      List<Solver> passing,
      List<Solver> failing,
      Duration limit,
      Duration budget) {
    this.trials = trials;
    this.breeder = breeder;
    this.passing = passing;
    this.failing = failing;
    this.limit = limit;
    deadline = new Deadline(budget);
    size = breeder.size;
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
    int repeats = 0;
    while (found.size() < count && !deadline.isOver() && repeats < MOST_REPEATS) {
      Optional<Case> next =
          next()
              .filter(
                  input ->
                      seen.add(
                          Digests.of(
                              Arrays.stream(input.text().split("\\s+", -1))
                                  .sorted()
                                  .collect(joining(" ")))));
      repeats = next.isPresent() ? 0 : repeats + 1;
      Optional<Trials.Fault> fault = next.flatMap(this::attempt);
      if (fault.isPresent()) {
        return trials.found(
            next.get(),
            deadline.budget(),
            fault.get().explained()
                + "The hunt ended early, as that solution must pass every test.\n",
            fault.get());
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
    return new TestSet(found, elites, passing, failing, limit)
        .describe(count, ending, slowestMs, trials);
  }

  private Optional<Case> next() {
    if (elites.isEmpty() || breeder.percent(found.isEmpty() ? 50 : 80)) {
      return breeder.fresh(size - breeder.below(breeder.percent(80) ? size / 8 + 1 : size));
    }
    return breeder.vary(elites.get(breeder.below(1 + breeder.below(elites.size()))).input);
  }

  /** Runs an input under each solver, and returns the fault of one that should have passed. */
  private Optional<Trials.Fault> attempt(Case input) {
    Map<Solver, Result> results = new LinkedHashMap<>();
    for (Solver solver : passing) {
      Result result = trials.run(solver, input, Limits.ofTime(limit.dividedBy(MARGIN)));
      if (result.status().stopped()) {
        size = Math.max(1, size - 1 - size / 32);
        return Optional.empty();
      }
      results.put(solver, result);
    }
    Limits generous = Limits.ofTime(limit.multipliedBy(MARGIN));
    failing.forEach(solver -> results.put(solver, trials.run(solver, input, generous)));
    for (Solver solver : List.copyOf(results.keySet())) {
      Optional<Trials.Fault> fault =
          trials.fault(solver, input, requireNonNull(results.get(solver)), generous);
      if (fault.isPresent() && !failing.contains(fault.get().solver())) {
        return fault;
      }
      fault.ifPresent(
          own ->
              results.compute(
                  solver,
                  (same, result) -> requireNonNull(result).failed(own.status(), own.words())));
    }
    Test test = new Test(input, results);
    failing.forEach(solver -> slowestMs.merge(solver, test.ms(solver), Math::max));
    if (test.failures() == failing.size()) {
      found.add(test);
      // Its kin would make tests that are all alike.
      elites.removeIf(elite -> elite.failures() == 0);
    } else {
      size = Math.min(breeder.size, size + 1 + size / 32);
      elites.add(test);
      elites.sort(
          Comparator.comparingLong(Test::failures)
              .thenComparingDouble(elite -> elite.quickestMs(failing))
              .reversed());
      elites.subList(Math.min(ELITES, elites.size()), elites.size()).clear();
    }
    return Optional.empty();
  }
}
