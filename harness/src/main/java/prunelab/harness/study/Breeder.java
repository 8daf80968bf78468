package prunelab.harness.study;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import prunelab.generators.Dice;
import prunelab.generators.Family;
import prunelab.generators.Generator;
import prunelab.input.BadInputException;
import prunelab.search.Problem;

/**
 * Valid instances of at most a size: fresh ones from the families, and variations of given ones.
 */
public final class Breeder<I> {
  private final Generator<I> generator;
  private final Problem<I, ?> problem;
  private final List<Family<I>> families;
  private final Dice dice;
  final int size;

  /** The problem has the user's options. */
  public Breeder(Generator<I> generator, Problem<I, ?> problem, int size, Dice dice) {
    this.generator = generator;
    this.problem = problem;
    this.size = size;
    this.dice = dice;
    families = generator.families().stream().filter(family -> family.minSize() <= size).toList();
    if (families.isEmpty() || families.stream().allMatch(family -> family.maxSize() < size)) {
      generator.families().get(0).requireSize(size);
    }
  }

  boolean percent(int chance) {
    return dice.percent(chance);
  }

  int below(int bound) {
    return dice.between(0, bound - 1);
  }

  /** Of a random family, at about the wanted size; empty if the family cannot make one. */
  Optional<I> fresh(int wanted) {
    Family<I> family = families.get(below(families.size()));
    return valid(
        () ->
            family
                .maker()
                .make(
                    Math.max(family.minSize(), Math.min(wanted, family.maxSize())),
                    family.settings(Map.of()),
                    dice));
  }

  /** After one mutation, or now and then a few; empty if that is no valid instance. */
  Optional<I> vary(I parent) {
    Optional<I> child = valid(() -> generator.mutate(parent, size, dice));
    return percent(30) ? child.flatMap(this::vary) : child;
  }

  /** The reader is the judge of what is valid, and applies the problem's options. */
  private Optional<I> valid(Supplier<I> maker) {
    try {
      return Optional.of(problem.parse(problem.write(maker.get())))
          .filter(instance -> problem.size(instance) <= size && generator.judgeAllows(instance));
    } catch (BadInputException invalid) {
      return Optional.empty();
    }
  }
}
