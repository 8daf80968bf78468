package prunelab.generators;

import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import prunelab.input.Settings;
import prunelab.problems.egyptian.EgyptianFractions;
import prunelab.problems.egyptian.Fraction;

/** Instances of {@link EgyptianFractions}; the size is the denominator. */
public final class EgyptianFamilies implements Generator<Fraction> {
  @Override
  public EgyptianFractions problem() {
    return new EgyptianFractions();
  }

  @Override
  public List<Family<Fraction>> families() {
    return List.of(
        family(
            "uniform",
            "A random numerator",
            (size, params, dice) -> new Fraction(dice.between(1, size - 1), size)),
        family(
            "near-one",
            "A numerator in the top tenth, which needs many terms",
            (size, params, dice) ->
                new Fraction(size - dice.between(1, Math.max(1, size / 10)), size)),
        family(
            "planted",
            "A sum of unit fractions whose denominators divide the size",
            EgyptianFamilies::planted));
  }

  @Override
  public JudgeLimits<Fraction> judgeLimits() {
    return new JudgeLimits<>(
        "b at most 999, and a best sum with no denominator over 10^7",
        999,
        fraction -> fraction.denominator() <= 999 && endsWithinTheJudgesCap(fraction));
  }

  @Override
  public Defaults defaults() {
    return new Defaults(
        List.of("blog", "blog+best-last", "blog+last-term", "blog+last-two", "best"),
        List.of(127, 509, 997, 4001, 16_001, 64_007),
        10,
        Duration.ofMillis(100));
  }

  @Override
  public Fraction mutate(Fraction fraction, int maxSize, Dice dice) {
    int denominator =
        dice.percent(40)
            ? Mutations.number(fraction.denominator(), 2, maxSize, dice)
            : fraction.denominator();
    return new Fraction(
        Mutations.number(fraction.numerator(), 1, denominator - 1, dice), denominator);
  }

  private boolean endsWithinTheJudgesCap(Fraction fraction) {
    return Best.solution(problem(), fraction).denominators().stream()
        .allMatch(term -> term.compareTo(BigInteger.valueOf(10_000_000)) <= 0);
  }

  private static Family<Fraction> family(
      String name, String summary, Family.Maker<Fraction> maker) {
    return new Family<>(name, summary, 2, EgyptianFractions.MAX_DENOMINATOR, List.of(), maker);
  }

  private static Fraction planted(int size, Settings params, Dice dice) {
    int numerator = 1;
    for (int part :
        dice.shuffle(IntStream.range(2, size).filter(divisor -> size % divisor == 0).toArray())) {
      numerator += numerator + part < size && dice.percent(50) ? part : 0;
    }
    return new Fraction(numerator, size);
  }
}
