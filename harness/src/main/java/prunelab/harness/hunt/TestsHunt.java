package prunelab.harness.hunt;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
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
 * Searches for a judge's tests, so that each bad solution fails some. A test has a margin on both
 * sides of the time limit, so that it holds on another machine.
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
  private final List<Quarry> quarries;

  /** By {@link #keyOf}. Each catches some solution. */
  private final Map<String, Test> found = new LinkedHashMap<>();

  private int size;
  private @Nullable Stop stop;

  /** The fault of a solver that should have passed. */
  private record Stop(Case input, Referee.Fault fault) {}

  /** An input, and what each solver made of it. */
  record Test(Case input, Map<Solver, Result> results) {
    boolean catches(Solver solver) {
      return requireNonNull(results.get(solver)).status() != Status.SOLVED;
    }
  }

  /** The hunt for one bad solution. The others, which may be slow, run only on what it catches. */
  private final class Quarry {
    final Solver solver;
    final Climb<Double> climb =
        new Climb<>(
            breeder, ELITES, input -> attempt(this, input), Comparator.<Double>naturalOrder());
    final Set<String> seen = new HashSet<>();
    int repeats;
    double spent;
    double slowestMs = Double.NaN;

    Quarry(Solver solver) {
      this.solver = solver;
    }

    long caught() {
      return found.values().stream().filter(test -> test.catches(solver)).count();
    }

    void tryOne() {
      double before = deadline.spent();
      repeats++;
      if (climb.best().isEmpty() || breeder.percent(60)) {
        // Large inputs show what is slow, and small ones often what is wrong.
        climb.sample(size - breeder.below(breeder.percent(60) ? size / 8 + 1 : size));
      } else {
        climb.mutate();
      }
      spent += deadline.spent() - before;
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
    quarries = failing.stream().map(Quarry::new).toList();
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
    double enoughAt = Double.POSITIVE_INFINITY;
    for (Optional<Quarry> next = next(count);
        next.isPresent() && deadline.spent() < Math.min(1, 2 * enoughAt);
        next = next(count)) {
      next.get().tryOne();
      if (stop != null) {
        return referee.found(
            stop.input,
            deadline.budget(),
            stop.fault.explained()
                + "The hunt ended early, as that solution must pass every test.\n",
            stop.fault);
      }
      if (found.size() >= count && quarries.stream().allMatch(quarry -> quarry.caught() > 0)) {
        enoughAt = Math.min(enoughAt, deadline.spent());
      }
    }
    long inputs = quarries.stream().flatMap(quarry -> quarry.seen.stream()).distinct().count();
    String ending =
        deadline.isOver()
            ? "The budget ran out after " + Plural.of(inputs, "input") + "."
            : "There seem to be only "
                + Plural.of(inputs, "different input")
                + " up to size "
                + breeder.size
                + ".";
    Map<Solver, Double> slowestMs =
        quarries.stream()
            .collect(Collectors.toMap(quarry -> quarry.solver, quarry -> quarry.slowestMs));
    return new TestSet(List.copyOf(found.values()), passing, failing, limit)
        .describe(count, ending, slowestMs);
  }

  /**
   * Each solution is owed its share of the tests. The one that has had least time and fewest tests
   * comes next.
   */
  private Optional<Quarry> next(int count) {
    List<Quarry> open = quarries.stream().filter(quarry -> quarry.repeats < MOST_REPEATS).toList();
    return open.stream()
        .filter(quarry -> found.size() < count || quarry.caught() * quarries.size() < count)
        .min(
            Comparator.comparingDouble(
                quarry -> quarry.spent * Math.pow(1.0 + quarry.caught(), 2)));
  }

  /** An input that only reorders another is no new test. */
  private static String keyOf(Case input) {
    return Digests.of(Arrays.stream(input.text().split("\\s+", -1)).sorted().collect(joining(" ")));
  }

  /** The quarry's time on a new input that it passes. One that it fails becomes a test. */
  private Optional<Double> attempt(Quarry quarry, Case input) {
    String key = keyOf(input);
    if (!quarry.seen.add(key) || found.containsKey(key)) {
      return Optional.empty();
    }
    quarry.repeats = 0;
    Map<Solver, Result> results = new LinkedHashMap<>();
    for (Solver solver : passing) {
      Result result = referee.run(solver, input, Limits.ofTime(limit.dividedBy(MARGIN)));
      if (result.status().stopped()) {
        size = Math.max(1, size - 1 - size / 32);
        return Optional.empty();
      }
      results.put(solver, result);
    }
    size = Math.min(breeder.size, size + 1 + size / 32);
    Limits generous = Limits.ofTime(limit.multipliedBy(MARGIN));
    Judge judge = referee.judge(input, generous, failing);
    List<Testimony> passes =
        passing.stream()
            .map(solver -> judge.hear(solver, requireNonNull(results.get(solver))))
            .toList();
    stop =
        passes.stream()
            .flatMap(pass -> referee.fault(pass, judge).stream())
            .filter(fault -> passing.contains(fault.solver()))
            .findFirst()
            .map(fault -> new Stop(input, fault))
            .orElse(null);
    if (stop != null) {
      return Optional.empty();
    }
    // As on a judge, the others are held to the answer that goes into the test's file.
    Function<Solver, Result> judged =
        solver -> {
          Result result = referee.run(solver, input, generous);
          return result.evidence() == Evidence.PENDING
              ? judge.hold(new Testimony(solver, result), passes.get(0))
              : result;
        };
    Result own = results.computeIfAbsent(quarry.solver, judged);
    if (own.status() == Status.SOLVED) {
      quarry.slowestMs =
          quarry.slowestMs > own.cost().timeMs() ? quarry.slowestMs : own.cost().timeMs();
      return Optional.of(own.cost().timeMs());
    }
    failing.forEach(solver -> results.computeIfAbsent(solver, judged));
    found.put(key, new Test(input, results));
    // Its kin would make tests that are all alike.
    quarry.climb.forget(any -> true);
    return Optional.empty();
  }
}
