package prunelab.harness.study;

import java.time.Duration;
import java.util.Comparator;
import java.util.Optional;
import prunelab.reports.text.Plural;
import prunelab.search.Limits;
import prunelab.search.Problem;

/**
 * Searches for a small input with a wrong answer. It tries inputs of every size, small ones more
 * often, and shrinks the first that shows a fault.
 */
public final class WrongHunt<I> {
  private static final Limits LIMITS = Limits.ofTime(Duration.ofSeconds(1));
  private static final int FUTILE_SHRINKS = 3000;

  /** Some ways down start with a step up, so a variation may be longer by so many characters. */
  private static final int SLACK = 2;

  private record Failure<I>(I instance, int size, String text, String fault) {}

  private static final Comparator<Failure<?>> SIMPLER =
      Comparator.<Failure<?>>comparingInt(Failure::size)
          .thenComparingInt(failure -> failure.text.length())
          .thenComparing(Failure::text);

  private final Quarry<I, ?> quarry;
  private final Problem<I, ?> problem;
  private final Breeder<I> breeder;
  private final Deadline deadline;
  private long tried;

  public WrongHunt(Quarry<I, ?> quarry, Breeder<I> breeder, Duration budget) {
    this.quarry = quarry;
    this.breeder = breeder;
    problem = quarry.problem();
    deadline = new Deadline(budget);
  }

  public Catch run() {
    while (!deadline.isOver()) {
      int largest = breeder.percent(50) ? breeder.size : 1 + breeder.below(breeder.size);
      Optional<I> fresh = breeder.fresh(1 + breeder.below(largest));
      Optional<Failure<I>> failure =
          (breeder.percent(60) ? fresh.flatMap(breeder::vary) : fresh).flatMap(this::attempt);
      if (failure.isPresent()) {
        return caught(failure.get());
      }
    }
    long skipped = quarry.skipped();
    String unjudged =
        skipped == 0
            ? ""
            : "A limit left " + Plural.of(skipped, "input") + " unjudged; try a smaller --size.\n";
    return Catch.none(
        "No fault showed on " + Plural.of(tried - skipped, "input") + ".\n" + unjudged);
  }

  private Optional<Failure<I>> attempt(I instance) {
    tried++;
    return quarry
        .fault(instance, LIMITS)
        .map(
            fault ->
                new Failure<>(instance, problem.size(instance), problem.write(instance), fault));
  }

  private Catch caught(Failure<I> first) {
    long triedUntilFound = tried;
    Failure<I> smallest = shrink(first);
    String shrinking =
        smallest.text.length() < first.text.length()
            ? ", and was shrunk from "
                + first.text.length()
                + " characters to "
                + smallest.text.length()
            : "";
    String report =
        smallest.fault + ".\nInput " + triedUntilFound + " showed it first" + shrinking + ".\n";
    return Catch.of(quarry, smallest.instance, deadline, report);
  }

  private Failure<I> shrink(Failure<I> first) {
    Failure<I> smallest = first;
    Failure<I> current = first;
    for (int futile = 0; futile < FUTILE_SHRINKS && !deadline.isOver(); futile++) {
      current = variation(current, smallest).flatMap(this::attempt).orElse(current);
      if (SIMPLER.compare(current, smallest) < 0) {
        futile = current.text.length() < smallest.text.length() ? 0 : futile;
        smallest = current;
      }
    }
    return smallest;
  }

  /** A mutation or a fresh instance, unless it is clearly larger than the smallest so far. */
  private Optional<I> variation(Failure<I> current, Failure<I> smallest) {
    Optional<I> candidate =
        breeder.percent(25)
            ? breeder.fresh(1 + breeder.below(Math.max(1, smallest.size)))
            : breeder.vary(current.instance);
    return candidate
        .filter(instance -> problem.size(instance) <= smallest.size)
        .filter(instance -> problem.write(instance).length() <= smallest.text.length() + SLACK);
  }
}
