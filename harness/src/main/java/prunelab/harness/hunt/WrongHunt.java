package prunelab.harness.hunt;

import java.io.IOException;
import java.time.Duration;
import java.util.Comparator;
import java.util.Optional;
import prunelab.harness.backend.Solver;
import prunelab.harness.runner.Case;
import prunelab.reports.text.Plural;
import prunelab.search.Limits;

/**
 * Searches for a small input with a wrong answer. It tries inputs of every size, small ones more
 * often, and shrinks the first that shows a fault.
 */
public final class WrongHunt {
  private static final Limits LIMITS = Limits.ofTime(Duration.ofSeconds(1));
  private static final int FUTILE_SHRINKS = 3000;

  /** Some ways down start with a step up, so a variation may be longer by so many characters. */
  private static final int SLACK = 2;

  private record Faulty(Case input, Trials.Fault fault) {
    int length() {
      return input.text().length();
    }
  }

  private static final Comparator<Faulty> SIMPLER =
      Comparator.<Faulty>comparingInt(faulty -> faulty.input.size())
          .thenComparingInt(Faulty::length)
          .thenComparing(faulty -> faulty.input.text());

  private final Trials trials;
  private final Solver hunted;
  private final Breeder breeder;
  private final Deadline deadline;

  public WrongHunt(Trials trials, Solver hunted, Breeder breeder, Duration budget) {
    this.trials = trials;
    this.hunted = hunted;
    this.breeder = breeder;
    deadline = new Deadline(budget);
  }

  public Found run() throws IOException {
    while (!deadline.isOver()) {
      int largest = breeder.percent(50) ? breeder.size : 1 + breeder.below(breeder.size);
      Optional<Case> fresh = breeder.fresh(1 + breeder.below(largest));
      Optional<Faulty> faulty =
          (breeder.percent(60) ? fresh.flatMap(breeder::vary) : fresh).flatMap(this::attempt);
      if (faulty.isPresent()) {
        return found(faulty.get());
      }
    }
    long unjudged = trials.unjudged();
    return Found.nothing(
        "No fault showed on "
            + Plural.of(trials.runs() - unjudged, "input")
            + ".\n"
            + (unjudged == 0
                ? ""
                : "A limit left "
                    + Plural.of(unjudged, "input")
                    + " unjudged; try a smaller --size.\n"),
        false);
  }

  private Optional<Faulty> attempt(Case input) {
    return trials
        .fault(hunted, input, trials.run(hunted, input, LIMITS), LIMITS)
        .map(fault -> new Faulty(input, fault));
  }

  private Found found(Faulty first) throws IOException {
    long triedUntilFound = trials.runs();
    Faulty smallest = shrink(first);
    String shrinking =
        smallest.length() < first.length()
            ? ", and was shrunk from " + first.length() + " characters to " + smallest.length()
            : "";
    String report =
        smallest.fault.explained()
            + "Input "
            + triedUntilFound
            + " showed it first"
            + shrinking
            + ".\n";
    return trials.found(smallest.input, deadline.budget(), report, smallest.fault);
  }

  private Faulty shrink(Faulty first) {
    Faulty smallest = first;
    Faulty current = first;
    for (int futile = 0; futile < FUTILE_SHRINKS && !deadline.isOver(); futile++) {
      current =
          variation(current, smallest)
              .flatMap(this::attempt)
              .filter(other -> other.fault.solver().equals(first.fault.solver()))
              .orElse(current);
      if (SIMPLER.compare(current, smallest) < 0) {
        futile = current.length() < smallest.length() ? 0 : futile;
        smallest = current;
      }
    }
    return smallest;
  }

  /** A mutation or a fresh case, unless it is clearly larger than the smallest so far. */
  private Optional<Case> variation(Faulty current, Faulty smallest) {
    int size = smallest.input.size();
    Optional<Case> candidate =
        breeder.percent(25)
            ? breeder.fresh(1 + breeder.below(Math.max(1, size)))
            : breeder.vary(current.input);
    return candidate.filter(
        input -> input.size() <= size && input.text().length() <= smallest.length() + SLACK);
  }
}
