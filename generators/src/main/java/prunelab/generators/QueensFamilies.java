package prunelab.generators;

import java.time.Duration;
import java.util.List;
import prunelab.problems.queens.Queens;

/** Instances of {@link Queens}: there is one of each size. */
public final class QueensFamilies implements Generator<Integer> {
  @Override
  public Queens problem() {
    return new Queens();
  }

  @Override
  public List<Family<Integer>> families() {
    return List.of(
        new Family<>(
            "exact", "n is the size", 1, Queens.MAX_SIDE, List.of(), (size, params, dice) -> size));
  }

  @Override
  public JudgeLimits<Integer> judgeLimits() {
    return new JudgeLimits<>("n at most 10", 10, side -> side <= 10);
  }

  @Override
  public Defaults defaults() {
    return new Defaults(
        List.of("plain", "blog", "blog+lowest-bit", "blog+lowest-bit+mirror", "best"),
        List.of(6, 7, 8, 9, 10, 11, 12, 13),
        1,
        Duration.ofSeconds(1));
  }

  @Override
  public Integer mutate(Integer side, int maxSize, Dice dice) {
    return Mutations.number(side, 1, maxSize, dice);
  }
}
