package prunelab.harness.hunt;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import prunelab.generators.Dice;
import prunelab.generators.Family;
import prunelab.harness.backend.Source;
import prunelab.harness.runner.Case;

/** Valid cases of at most a size: fresh ones from the families, and variations of given ones. */
public final class Breeder {
  private final Source source;
  private final List<? extends Family<?>> families;
  private final Predicate<Case> admitted;
  private final Dice dice;
  final int size;

  public Breeder(Source source, int size, Predicate<Case> admitted, Dice dice) {
    this.source = source;
    this.size = size;
    this.admitted = admitted;
    this.dice = dice;
    families = source.families().stream().filter(family -> family.minSize() <= size).toList();
    if (families.stream().allMatch(family -> family.maxSize() < size)) {
      source.families().get(0).requireSize(size);
    }
  }

  boolean percent(int chance) {
    return dice.percent(chance);
  }

  int below(int bound) {
    return dice.between(0, bound - 1);
  }

  /** Of a random family, at about the wanted size; empty if the family cannot make one. */
  public Optional<Case> fresh(int wanted) {
    Family<?> family = families.get(below(families.size()));
    return source
        .sample(family.name(), Math.max(family.minSize(), Math.min(wanted, family.maxSize())), dice)
        .filter(this::fits);
  }

  /** Up to so many fresh cases of about the full size. */
  public List<Case> samples(int count) {
    return IntStream.range(0, count)
        .mapToObj(unused -> fresh(size))
        .flatMap(Optional::stream)
        .toList();
  }

  /** After one mutation, or now and then a few; empty if that is no valid case. */
  public Optional<Case> vary(Case parent) {
    Optional<Case> child = source.mutate(parent, size, dice).filter(this::fits);
    return percent(30) ? child.flatMap(this::vary) : child;
  }

  private boolean fits(Case input) {
    return input.size() <= size && admitted.test(input);
  }
}
