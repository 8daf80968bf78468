package prunelab.harness.hunt;

import java.io.IOException;
import java.time.Duration;
import java.util.Comparator;
import java.util.Optional;
import java.util.OptionalLong;
import prunelab.harness.backend.Solver;
import prunelab.harness.runner.Case;
import prunelab.harness.runner.Result;
import prunelab.reports.folder.Cost;
import prunelab.reports.folder.Status;
import prunelab.reports.text.Factors;
import prunelab.reports.text.Plural;
import prunelab.search.Limits;

/** Searches for a costly input. It keeps the costliest cases, and mostly mutates those. */
public final class SlowHunt {
  /** The share of the time for plain sampling, which finds hills that no mutation reaches. */
  private static final double SAMPLING_SHARE = 0.3;

  /** The share of the budget before the first mutation. */
  private static final double OPENING_SHARE = 0.1;

  /** A run that takes this share of the budget ends the hunt: nothing could rank above it. */
  private static final double LONGEST_RUN_SHARE = 0.2;

  private static final int ELITES = 12;

  private record Scored(Case input, Result result, Limits limits) {
    /** Its nodes if it counts them, and else its milliseconds. */
    double cost() {
      OptionalLong nodes = result.cost().nodes();
      return nodes.isEmpty() ? result.cost().timeMs() : (double) nodes.getAsLong();
    }

    /** Whether a limit of ours or a crash ended it, so that no finished run can rank above it. */
    boolean isFinal() {
      boolean stoppedItself =
          result.status() == Status.TIME_LIMIT && result.cost().wasEarly(limits.nanos() / 1e6);
      return (result.status().stopped() && !stoppedItself) || result.status() == Status.ERROR;
    }
  }

  private final Referee referee;
  private final Solver hunted;
  private final Breeder breeder;
  private final Deadline deadline;
  private final Limits limits;

  private final Climb<Scored> climb;

  private double worstSampled;

  public SlowHunt(Referee referee, Solver hunted, Breeder breeder, Duration budget) {
    this.referee = referee;
    this.hunted = hunted;
    this.breeder = breeder;
    deadline = new Deadline(budget);
    limits = new Limits(Limits.UNLIMITED, (long) (LONGEST_RUN_SHARE * (double) budget.toNanos()));
    climb =
        new Climb<>(
            breeder,
            ELITES,
            input -> Optional.of(new Scored(input, referee.run(hunted, input, limits), limits)),
            Comparator.comparing(Scored::isFinal).thenComparingDouble(Scored::cost));
  }

  /** A blind hunt only samples. */
  public Found run(boolean blind) throws IOException {
    double spentSampling = 0;
    while (!deadline.isOver() && climb.best().filter(Scored::isFinal).isEmpty()) {
      double before = deadline.spent();
      if (blind
          || climb.best().isEmpty()
          || before < OPENING_SHARE
          || spentSampling < SAMPLING_SHARE * before) {
        int shortfall = breeder.percent(70) ? 0 : breeder.below(breeder.size / 8 + 1);
        climb
            .sample(breeder.size - shortfall)
            .ifPresent(sample -> worstSampled = Math.max(worstSampled, sample.cost()));
        spentSampling += deadline.spent() - before;
      } else {
        climb.mutate();
      }
    }
    return climb.best().isEmpty()
        ? Found.nothing("No valid input turned up.\n", false)
        : found(climb.best().orElseThrow());
  }

  private Found found(Scored worst) throws IOException {
    Referee.Fault fault = referee.fault(hunted, worst.input, worst.result, limits).orElse(null);
    String faultWords = fault == null ? "" : fault.explained();
    if (worst.result.status() == Status.ERROR) {
      return referee.found(
          worst.input,
          deadline.budget(),
          faultWords + "That ended the hunt, at input " + referee.runs() + ".\n",
          fault);
    }
    String amount =
        worst.result.cost().counters().containsKey(Cost.NODES)
            ? (long) worst.cost() + " nodes"
            : Math.round(worst.cost()) + " ms";
    String gain =
        worstSampled == 0 || worst.cost() <= worstSampled
            ? ""
            : "That is "
                + Factors.digits(worst.cost() / worstSampled)
                + " times the worst of the plain random inputs among them.\n";
    String report =
        hunted.name()
            + " needs "
            + (worst.result.status().stopped() ? "at least " : "")
            + amount
            + " on the worst of "
            + Plural.of(referee.runs(), "input")
            + ".\n";
    return referee.found(worst.input, deadline.budget(), report + gain + faultWords, fault);
  }
}
