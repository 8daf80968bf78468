package prunelab.harness.study;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import prunelab.generators.Dice;
import prunelab.generators.Generator;
import prunelab.reports.stats.Speedup;
import prunelab.search.Limits;
import prunelab.search.Problem;
import prunelab.search.Solution;

/**
 * Searches for an input on which a config or a program is slow, or wrong. It is bounded by the
 * clock, so a seed fixes its path but not how far it gets.
 */
public final class Hunt<I, S extends Solution> {
  /**
   * The share of the time that goes to plain sampling, which finds hills that no mutation reaches.
   */
  private static final double SAMPLING_SHARE = 0.3;

  /** The share of the budget before the first mutation. */
  private static final double OPENING_SHARE = 0.1;

  private static final int ELITES = 12;

  /**
   * A run that takes this share of the budget is stopped, and ends the hunt: nothing could rank
   * above it.
   */
  private static final double LONGEST_RUN_SHARE = 0.2;

  private static final Limits LIMITS_FOR_WRONG = Limits.ofTime(Duration.ofSeconds(1));
  private static final int FUTILE_SHRINKS = 3000;

  /**
   * What a hunt found.
   *
   * @param input a complete judge file, or empty if it found nothing
   * @param rightOutput empty if our solver ran out of time on it
   */
  public record Catch(String input, String rightOutput, String report) {}

  private record Scored<I>(I instance, Quarry.Cost cost) {}

  private final Quarry<I, S> quarry;
  private final Breeder<I> breeder;
  private final Duration budget;
  private final long started = System.nanoTime();
  private long tried;

  public Hunt(Generator<I> generator, Quarry<I, S> quarry, int size, Duration budget, long seed) {
    this.quarry = quarry;
    this.budget = budget;
    breeder = new Breeder<>(generator, quarry.problem(), size, Dice.seeded(seed));
  }

  /** Keeps the costliest instances, and mostly mutates those. A blind hunt only samples. */
  public Catch slow(boolean blind) {
    Limits limits =
        new Limits(Limits.UNLIMITED, (long) (LONGEST_RUN_SHARE * (double) budget.toNanos()));
    List<Scored<I>> elites = new ArrayList<>();
    double bestSampled = 0;
    double spentSampling = 0;
    while (spent() < 1 && (elites.isEmpty() || !elites.get(0).cost.stopped())) {
      double before = spent();
      boolean sample =
          blind
              || elites.isEmpty()
              || before < OPENING_SHARE
              || spentSampling < SAMPLING_SHARE * before;
      Optional<I> candidate =
          sample
              ? breeder.fresh(
                  breeder.size - (breeder.percent(70) ? 0 : breeder.below(breeder.size / 8 + 1)))
              : breeder.vary(elites.get(breeder.below(1 + breeder.below(elites.size()))).instance);
      if (candidate.isPresent()) {
        tried++;
        Quarry.Cost cost = quarry.cost(candidate.get(), limits);
        bestSampled = sample ? Math.max(bestSampled, cost.amount()) : bestSampled;
        // A tie replaces its twin, which lets the hunt drift across a plateau without crowding out
        // the rest.
        elites.removeIf(elite -> elite.cost.amount() == cost.amount());
        elites.add(new Scored<>(candidate.get(), cost));
        elites.sort(
            Comparator.comparing((Scored<I> elite) -> elite.cost.stopped())
                .thenComparingDouble(elite -> elite.cost.amount())
                .reversed());
        elites.subList(Math.min(ELITES, elites.size()), elites.size()).clear();
      }
      spentSampling += sample ? spent() - before : 0;
    }
    if (elites.isEmpty()) {
      return new Catch("", "", "No valid input turned up.\n");
    }
    Scored<I> worst = elites.get(0);
    String gain =
        bestSampled == 0 || worst.cost.amount() == bestSampled
            ? ""
            : "That is "
                + Speedup.digits(worst.cost.amount() / bestSampled)
                + " times the worst of the plain random inputs among them.\n";
    String fault =
        worst.cost.fault().isEmpty() ? "" : "That run also fails: " + worst.cost.fault() + ".\n";
    return caught(
        worst.instance,
        quarry.describe(worst.cost) + " on the worst of " + inputs(tried) + ".\n" + gain + fault);
  }

  /**
   * Tries inputs of every size, small ones more often, and shrinks the first that shows a fault.
   */
  public Catch wrong() {
    while (spent() < 1) {
      Optional<I> candidate =
          breeder.fresh(
              1
                  + breeder.below(
                      breeder.percent(50) ? breeder.size : 1 + breeder.below(breeder.size)));
      candidate = breeder.percent(60) ? candidate.flatMap(breeder::vary) : candidate;
      Optional<String> fault = candidate.flatMap(this::fault);
      if (fault.isPresent()) {
        return shrink(candidate.orElseThrow(), fault.get());
      }
    }
    long skipped = quarry.skipped();
    return new Catch(
        "",
        "",
        "No fault showed on "
            + inputs(tried - skipped)
            + ".\n"
            + (skipped == 0
                ? ""
                : "A limit left " + inputs(skipped) + " unjudged; try a smaller --size.\n"));
  }

  private static String inputs(long count) {
    return count + (count == 1 ? " input" : " inputs");
  }

  /**
   * Accepts any variation that still fails and is hardly longer, since some ways down start with a
   * step up.
   */
  private Catch shrink(I first, String firstFault) {
    long triedUntilFound = tried;
    Problem<I, S> problem = quarry.problem();
    Comparator<I> simpler =
        Comparator.<I>comparingInt(problem::size)
            .thenComparingInt(instance -> problem.write(instance).length())
            .thenComparing(problem::write);
    I smallest = first;
    I current = first;
    String fault = firstFault;
    for (int futile = 0; futile < FUTILE_SHRINKS && spent() < 1; futile++) {
      int size = problem.size(smallest);
      int length = problem.write(smallest).length();
      Optional<I> candidate =
          (breeder.percent(25)
                  ? breeder.fresh(1 + breeder.below(Math.max(1, size)))
                  : breeder.vary(current))
              .filter(
                  instance ->
                      problem.size(instance) <= size
                          && problem.write(instance).length() <= length + 2);
      Optional<String> still = candidate.flatMap(this::fault);
      if (still.isPresent()) {
        current = candidate.orElseThrow();
        if (simpler.compare(current, smallest) < 0) {
          futile = problem.write(current).length() < length ? 0 : futile;
          smallest = current;
          fault = still.get();
        }
      }
    }
    return caught(
        smallest,
        fault
            + ".\nInput "
            + triedUntilFound
            + " showed it first, and was shrunk from "
            + problem.write(first).length()
            + " characters to "
            + problem.write(smallest).length()
            + ".\n");
  }

  private Optional<String> fault(I instance) {
    tried++;
    return quarry.fault(instance, LIMITS_FOR_WRONG);
  }

  private Catch caught(I instance, String report) {
    Problem<I, S> problem = quarry.problem();
    Limits limits = Limits.ofTime(budget);
    String right =
        quarry.solve("best", instance, limits).map(solution -> solution.output() + "\n").orElse("");
    return new Catch(
        problem.framing().file(problem.write(instance)),
        right,
        report
            + (right.isEmpty()
                ? "Our own solver ran out of time on it, so the right answer is unknown.\n"
                : ""));
  }

  private double spent() {
    return (double) (System.nanoTime() - started) / (double) budget.toNanos();
  }
}
