package prunelab.harness.study;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import prunelab.reports.text.Factors;
import prunelab.reports.text.Plural;
import prunelab.search.Limits;

/** Searches for a costly input. It keeps the costliest instances, and mostly mutates those. */
public final class SlowHunt<I> {
  /** The share of the time for plain sampling, which finds hills that no mutation reaches. */
  private static final double SAMPLING_SHARE = 0.3;

  /** The share of the budget before the first mutation. */
  private static final double OPENING_SHARE = 0.1;

  /** A run that takes this share of the budget ends the hunt: nothing could rank above it. */
  private static final double LONGEST_RUN_SHARE = 0.2;

  private static final int ELITES = 12;

  private record Scored<I>(I instance, Quarry.Cost cost) {}

  private final Quarry<I, ?> quarry;
  private final Breeder<I> breeder;
  private final Deadline deadline;

  /** The costliest first. */
  private final List<Scored<I>> elites = new ArrayList<>();

  private long tried;
  private double worstSampled;

  public SlowHunt(Quarry<I, ?> quarry, Breeder<I> breeder, Duration budget) {
    this.quarry = quarry;
    this.breeder = breeder;
    deadline = new Deadline(budget);
  }

  /** A blind hunt only samples. */
  public Catch run(boolean blind) {
    double spentSampling = 0;
    while (!deadline.isOver() && (elites.isEmpty() || !elites.get(0).cost.stopped())) {
      double before = deadline.spent();
      if (blind
          || elites.isEmpty()
          || before < OPENING_SHARE
          || spentSampling < SAMPLING_SHARE * before) {
        int shortfall = breeder.percent(70) ? 0 : breeder.below(breeder.size / 8 + 1);
        breeder
            .fresh(breeder.size - shortfall)
            .ifPresent(sample -> worstSampled = Math.max(worstSampled, rank(sample)));
        spentSampling += deadline.spent() - before;
      } else {
        Scored<I> parent = elites.get(breeder.below(1 + breeder.below(elites.size())));
        breeder.vary(parent.instance).ifPresent(this::rank);
      }
    }
    return elites.isEmpty()
        ? Catch.none("No valid input turned up.\n")
        : Catch.of(quarry, elites.get(0).instance, deadline, report(elites.get(0).cost));
  }

  /** Runs an instance, keeps it if it is among the costliest, and returns its cost. */
  private double rank(I instance) {
    tried++;
    long nanos = (long) (LONGEST_RUN_SHARE * (double) deadline.budget().toNanos());
    Quarry.Cost cost = quarry.cost(instance, new Limits(Limits.UNLIMITED, nanos));
    // A tie replaces its twin, so the hunt drifts across a plateau without crowding out the rest.
    elites.removeIf(elite -> elite.cost.amount() == cost.amount());
    elites.add(new Scored<>(instance, cost));
    elites.sort(
        Comparator.comparing((Scored<I> elite) -> elite.cost.stopped())
            .thenComparingDouble(elite -> elite.cost.amount())
            .reversed());
    elites.subList(Math.min(ELITES, elites.size()), elites.size()).clear();
    return cost.amount();
  }

  private String report(Quarry.Cost worst) {
    String gain =
        worstSampled == 0 || worst.amount() == worstSampled
            ? ""
            : "That is "
                + Factors.digits(worst.amount() / worstSampled)
                + " times the worst of the plain random inputs among them.\n";
    String fault = worst.fault().isEmpty() ? "" : "That run also fails: " + worst.fault() + ".\n";
    return quarry.describe(worst)
        + " on the worst of "
        + Plural.of(tried, "input")
        + ".\n"
        + gain
        + fault;
  }
}
