package prunelab.generators;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import prunelab.input.Parameter;
import prunelab.input.Settings;
import prunelab.problems.chains.AdditionChains;

/** Instances of {@link AdditionChains}; the size is n, or the top of its range. */
public final class ChainsFamilies implements Generator<Integer> {
  private static final Parameter SPREAD =
      new Parameter("spread", 20, 0, 100, "How far below the size n may lie, in percent");
  private static final int DRAWS = 16;

  @Override
  public AdditionChains problem() {
    return new AdditionChains();
  }

  @Override
  public List<Family<Integer>> families() {
    int max = AdditionChains.MAX_TARGET;
    return List.of(
        new Family<>(
            "uniform",
            "A random n at or a little below the size",
            1,
            max,
            List.of(SPREAD),
            ChainsFamilies::near),
        new Family<>("exact", "n is the size", 1, max, List.of(), (size, params, dice) -> size),
        new Family<>(
            "many-ones",
            "Of " + DRAWS + " such n, the one with the most one bits",
            1,
            max,
            List.of(SPREAD),
            ChainsFamilies::manyOnes));
  }

  @Override
  public JudgeLimits<Integer> judgeLimits() {
    return new JudgeLimits<>("n at most 10000", 10_000, target -> target <= 10_000);
  }

  @Override
  public Defaults defaults() {
    return new Defaults(
        List.of("plain", "ordered", "blog", "blog+sum-table", "blog+tail-bound", "best"),
        List.of(50, 100, 200, 300, 400),
        5,
        Duration.ofMillis(200));
  }

  @Override
  public Integer mutate(Integer target, int maxSize, Dice dice) {
    return Mutations.number(target, 1, maxSize, dice);
  }

  private static int near(int size, Settings params, Dice dice) {
    return dice.between(Math.max(1, size - size * params.getInt(SPREAD) / 100), size);
  }

  private static int manyOnes(int size, Settings params, Dice dice) {
    return Stream.generate(() -> near(size, params, dice))
        .limit(DRAWS)
        .max(Comparator.comparingInt(Integer::bitCount))
        .orElseThrow();
  }
}
