package prunelab.harness.hunt;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.time.Duration;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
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

  private record Faulty(Case input, Referee.Fault fault) {
    int length() {
      return input.text().length();
    }
  }

  private static final Comparator<Faulty> SIMPLER =
      Comparator.<Faulty>comparingInt(faulty -> faulty.input.size())
          .thenComparingInt(Faulty::length)
          .thenComparing(faulty -> faulty.input.text());

  private final Referee referee;
  private final Solver hunted;
  private final Breeder breeder;
  private final Deadline deadline;
  private @Nullable Faulty smallest;

  public WrongHunt(Referee referee, Solver hunted, Breeder breeder, Duration budget) {
    this.referee = referee;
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
    long unjudged = referee.unjudged();
    return Found.nothing(
        "No fault showed on "
            + Plural.of(referee.runs() - unjudged, "input")
            + ".\n"
            + (unjudged == 0
                ? ""
                : "A limit, or the lack of a config or a checker to compare with, left "
                    + Plural.of(unjudged, "input")
                    + " unjudged; try a smaller --size.\n"),
        false);
  }

  private Optional<Faulty> attempt(Case input) {
    return referee
        .fault(hunted, input, referee.run(hunted, input, LIMITS), LIMITS)
        .map(fault -> new Faulty(input, fault));
  }

  private Found found(Faulty first) throws IOException {
    long triedUntilFound = referee.runs();
    Faulty least = shrink(first);
    String shrinking =
        least.length() < first.length()
            ? ", and was shrunk from " + first.length() + " characters to " + least.length()
            : "";
    String report =
        least.fault.explained()
            + "Input "
            + triedUntilFound
            + " showed it first"
            + shrinking
            + ".\n";
    return referee.found(least.input, deadline.budget(), report, least.fault);
  }

  private Faulty shrink(Faulty first) {
    Supplier<Faulty> soFar = () -> requireNonNullElse(smallest, first);
    // All scores tie, so the climb wanders among the faulty cases that are about as small as any.
    Climb<Faulty> climb =
        new Climb<>(
            breeder,
            1,
            input ->
                input.equals(first.input)
                    ? Optional.of(first)
                    : Optional.of(input)
                        .filter(
                            any ->
                                input.size() <= soFar.get().input.size()
                                    && input.text().length() <= soFar.get().length() + SLACK)
                        .flatMap(this::attempt)
                        .filter(other -> other.fault.solver().equals(first.fault.solver())),
            Comparator.comparingInt(any -> 0));
    climb.offer(first.input);
    for (int futile = 0; futile < FUTILE_SHRINKS && !deadline.isOver(); futile++) {
      Faulty least = soFar.get();
      Faulty next =
          (breeder.percent(25)
                  ? climb.sample(1 + breeder.below(Math.max(1, least.input.size())))
                  : climb.mutate())
              .orElse(least);
      if (SIMPLER.compare(next, least) < 0) {
        futile = next.length() < least.length() ? 0 : futile;
        smallest = next;
      }
    }
    return soFar.get();
  }
}
