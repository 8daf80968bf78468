package prunelab.harness.hunt;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import prunelab.harness.runner.Case;

/** Keeps the best cases so far, and tries fresh ones and variations of those. */
public final class Climb<T> {
  private record Scored<T>(Case input, T score) {}

  private final Breeder breeder;
  private final int width;
  private final Function<Case, Optional<T>> attempt;
  private final Comparator<T> order;

  /** The best first. */
  private final List<Scored<T>> kept = new ArrayList<>();

  /** It keeps so many of the greatest scores. An attempt is empty for a case that is of no use. */
  public Climb(
      Breeder breeder, int width, Function<Case, Optional<T>> attempt, Comparator<T> order) {
    this.breeder = breeder;
    this.width = width;
    this.attempt = attempt;
    this.order = order;
  }

  /** Tries a fresh case of about this size. */
  public Optional<T> sample(int size) {
    return breeder.fresh(size).flatMap(this::offer);
  }

  /** Tries a variation of a kept case, and the better ones more often. */
  public Optional<T> mutate() {
    return kept.isEmpty()
        ? Optional.empty()
        : breeder
            .vary(kept.get(breeder.below(1 + breeder.below(kept.size()))).input)
            .flatMap(this::offer);
  }

  Optional<T> offer(Case input) {
    Optional<T> score = attempt.apply(input);
    score.ifPresent(
        found -> {
          // A tie replaces its twin, so the climb drifts across a plateau without crowding out the
          // rest.
          forget(other -> order.compare(other, found) == 0);
          kept.add(new Scored<>(input, found));
          kept.sort(Comparator.comparing(Scored<T>::score, order).reversed());
          kept.subList(Math.min(width, kept.size()), kept.size()).clear();
        });
    return score;
  }

  void forget(Predicate<T> unwanted) {
    kept.removeIf(scored -> unwanted.test(scored.score));
  }

  public Optional<T> best() {
    return kept.stream().findFirst().map(Scored::score);
  }
}
