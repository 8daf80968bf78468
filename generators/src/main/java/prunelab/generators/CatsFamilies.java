package prunelab.generators;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import prunelab.input.BadInputException;
import prunelab.input.Parameter;
import prunelab.input.Settings;
import prunelab.problems.cats.Cats;
import prunelab.problems.cats.Herd;

/** Instances of {@link Cats}; the size is the number of cats. */
public final class CatsFamilies implements Generator<Herd> {
  private static final Parameter CAPACITY =
      new Parameter("capacity", 10_000, 100, Cats.MAX_CAPACITY, "What a car carries");
  private static final Parameter LIGHTEST =
      new Parameter("lightest", 20, 0, 100, "The least weight, in percent of the capacity");
  private static final Parameter HEAVIEST =
      new Parameter("heaviest", 50, 1, 100, "The greatest weight, in percent of the capacity");

  @Override
  public Cats problem() {
    return new Cats();
  }

  @Override
  public List<Family<Herd>> families() {
    return List.of(
        new Family<>(
            "uniform",
            "Weights in a band; the default band is a hard one",
            1,
            Cats.MAX_CATS,
            List.of(CAPACITY, LIGHTEST, HEAVIEST),
            CatsFamilies::band),
        new Family<>(
            "triplets",
            "Threes that fill a car exactly, so the answer is a third of the size, rounded up",
            1,
            Cats.MAX_CATS,
            List.of(CAPACITY),
            CatsFamilies::triplets));
  }

  @Override
  public JudgeLimits<Herd> judgeLimits() {
    return new JudgeLimits<>(
        "at most 18 cats, and W at most 10^8",
        18,
        herd -> herd.weights().length <= 18 && herd.capacity() <= 100_000_000);
  }

  @Override
  public Defaults defaults() {
    return new Defaults(
        List.of(
            "plain",
            "plain+cost-bound",
            "blog",
            "blog+strict-bound",
            "blog+strict-bound+sum-bound",
            "best"),
        List.of(8, 10, 12, 14, 16, 18),
        6,
        Duration.ofMillis(100));
  }

  @Override
  public Herd mutate(Herd herd, int maxSize, Dice dice) {
    if (dice.percent(5)) {
      return new Herd(
          Math.max(1, herd.capacity() / 2),
          Arrays.stream(herd.weights()).map(weight -> Math.max(1, weight / 2)).toArray());
    }
    return new Herd(
        herd.capacity(), Mutations.items(herd.weights(), maxSize, herd.capacity(), dice));
  }

  private static Herd band(int size, Settings params, Dice dice) {
    long capacity = params.get(CAPACITY);
    if (params.get(LIGHTEST) > params.get(HEAVIEST)) {
      throw new BadInputException(
          "parameter lightest: expected at most heaviest, "
              + params.get(HEAVIEST)
              + ", found "
              + params.get(LIGHTEST));
    }
    long lightest = Math.max(1, capacity * params.get(LIGHTEST) / 100);
    long heaviest = capacity * params.get(HEAVIEST) / 100;
    return new Herd(
        capacity,
        LongStream.generate(() -> dice.between(lightest, heaviest)).limit(size).toArray());
  }

  /** Falkenauer's idea: every cat is over a quarter of the capacity, so no car takes four. */
  private static Herd triplets(int size, Settings params, Dice dice) {
    long capacity = params.get(CAPACITY);
    long[] weights = new long[size + 2];
    for (int cat = 0; cat < size; cat += 3) {
      weights[cat] = dice.between(capacity * 38 / 100, capacity * 47 / 100);
      weights[cat + 1] = dice.between(capacity / 4 + 1, (capacity - weights[cat]) / 2);
      weights[cat + 2] = capacity - weights[cat] - weights[cat + 1];
    }
    return new Herd(
        capacity, Arrays.stream(dice.permutation(size)).mapToLong(cat -> weights[cat]).toArray());
  }
}
