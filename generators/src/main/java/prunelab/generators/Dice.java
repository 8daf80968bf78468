package prunelab.generators;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.core.source64.SplitMix64;
import org.apache.commons.rng.sampling.ArraySampler;

/** Random choices that a seed fixes on every JVM. */
public final class Dice {
  private final UniformRandomProvider random;

  private Dice(long seed) {
    random = new SplitMix64(seed);
  }

  /** Dice whose stream depends on every one of the numbers. */
  public static Dice seeded(long... numbers) {
    long seed = 0;
    for (long number : numbers) {
      seed = new SplitMix64(seed ^ number).nextLong();
    }
    return new Dice(seed);
  }

  /** A number from {@code min} to {@code max}, both included. */
  public int between(int min, int max) {
    return random.nextInt(min, max + 1);
  }

  /** A number from {@code min} to {@code max}, both included. */
  public long between(long min, long max) {
    return random.nextLong(min, max + 1);
  }

  /** Numbers from {@code min} to {@code max}, both included. */
  public int[] many(int count, int min, int max) {
    int[] numbers = new int[count];
    Arrays.setAll(numbers, i -> between(min, max));
    return numbers;
  }

  /** True in so many of 100 cases. */
  public boolean percent(int chance) {
    return random.nextInt(100) < chance;
  }

  /** Shuffles the array, and returns it. */
  public int[] shuffle(int[] numbers) {
    return ArraySampler.shuffle(random, numbers);
  }

  /** The numbers below {@code count} in random order. */
  public int[] permutation(int count) {
    return shuffle(IntStream.range(0, count).toArray());
  }
}
